import { InvalidArgumentError, type Command } from 'commander';
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { REHEARSAL } from '../../../assets/scripts/data/rehearsal';
import { copyGame, rehearse, type RehearsalRequest } from '../../../assets/scripts/rules';
import { checkParty, REHEARSAL_LIMITS } from '../../../assets/scripts/rules/engine';
import { printReport } from '../output';
import { readSave } from '../saveFile';
import { fileName, wholeNumber } from '../usage';

function heroIds(text: string): HeroId[] {
  const party = text === '' ? [] : text.split(',').map((id) => id.trim());
  try {
    checkParty(party);
    return party;
  } catch (error) {
    const fault = (error as Error).message.replace(/^./, (first) => first.toUpperCase());
    throw new InvalidArgumentError(`${fault}. "westward table heroes" lists the ids.`);
  }
}

function within(name: keyof typeof REHEARSAL_LIMITS): (text: string) => number {
  const [least, most] = REHEARSAL_LIMITS[name];
  return wholeNumber(least, most);
}

async function run(file: string, request: RehearsalRequest, command: Command): Promise<void> {
  const { state } = await readSave(file);
  printReport(command, { ...rehearse(copyGame(state), request) });
}

export function addRehearse(program: Command): void {
  program
    .command('rehearse')
    .description("a save's odds at a stage, by trial fights")
    .argument('<save>', "an export, or a stored slot's text", fileName)
    .requiredOption('--stage <stage>', 'any stage of the road', within('stage'))
    .option('--party <ids>', 'hero ids by place, with commas between, the front row first', heroIds)
    .option('--level <level>', "everyone's level", within('level'))
    .option('--trials <trials>', 'how many fights', within('trials'), REHEARSAL.trials)
    .option('--seed <seed>', "the trials' luck", within('seed'), 0)
    .action(run);
}
