import { InvalidArgumentError, Option, type Command } from 'commander';
import { DAY_TRIAL } from '../../../assets/scripts/data/dayTrial';
import { translate } from '../../../assets/scripts/data/text';
import { DAY_MS } from '../../../assets/scripts/data/tuning';
import { checkTrialCode } from '../../../assets/scripts/rules';
import { dateOf } from '../../../assets/scripts/state/dates';
import { expertAttempt } from '../../bots/dayTrial';
import { printReport } from '../output';

/** `Date.parse` alone would take other forms too, and the 30th of February. */
function dayOf(text: string): number {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / DAY_MS : NaN;
  if (Number.isInteger(day) && dateOf(day) === text) return day;
  throw new InvalidArgumentError('It must be a date of the calendar, written YYYY-MM-DD.');
}

function run({ date, check }: { date?: number; check?: string }, command: Command): void {
  if (date !== undefined) {
    const { code, score } = expertAttempt(date);
    return printReport(command, { date: dateOf(date), code, score });
  }
  if (check === undefined) command.error("give '--date YYYY-MM-DD' or '--check CODE'");
  const { attempt, fault } = checkTrialCode(check);
  if (fault) throw new Error(translate('en', `trial_code.${fault}`, { most: DAY_TRIAL.mostPasted }));
  printReport(command, { date: dateOf(attempt.trial.day), score: attempt.score });
}

export function addTrial(program: Command): void {
  program
    .command('trial')
    .description("the expert's try at a day's trial, or the score of a code")
    .addOption(new Option('--date <date>', 'the day to try, as YYYY-MM-DD').argParser(dayOf).conflicts('check'))
    .option('--check <code>', "a result's code, alone or among other text, to play again")
    .action(run);
}
