// How far thought beats the plain party in the day's trial, and whether one answer serves every day.
// Run it with `npx tsx tools/balance/dayTrials.ts`.
import { DAY_TRIAL, TRIAL_MARKS, TRIAL_SCORE } from '../../assets/scripts/data/dayTrial';
import { DAY_MS } from '../../assets/scripts/data/tuning';
import { plainEntry, type Attempt, type DayTrial, type TrialEntry } from '../../assets/scripts/rules';
import { FairDice } from '../../assets/scripts/rules/core';
import { playEntry, scoreOf } from '../../assets/scripts/rules/systems/dayTrial';
import { expertAttempt, polished } from '../bots/dayTrial';
import { median, quantile, shuffled } from './statistics';

const FIRST_DAY = Date.UTC(2030, 0, 1) / DAY_MS;
/** Every boss once. */
const DAYS = DAY_TRIAL.lastChapter - DAY_TRIAL.firstChapter + 1;
const SAMPLES = 21;

const dice = new FairDice(1);

function score(trial: DayTrial, entry: TrialEntry): number {
  return scoreOf(playEntry(trial, entry));
}

function medianOf(sample: (index: number) => number): number {
  return median(Array.from({ length: SAMPLES }, (_, index) => sample(index)));
}

const PLAYERS: Record<string, (expert: Attempt) => number> = {
  plain: ({ trial }) => score(trial, plainEntry(trial)),
  random: ({ trial }) =>
    medianOf(() =>
      score(trial, plainEntry({ ...trial, gear: shuffled(dice, trial.gear) }, shuffled(dice, trial.heroes))),
    ),
  greedy: ({ trial }) => polished(trial, plainEntry(trial)).score,
  expert: (expert) => expert.score,
  'expert, other dice': ({ trial, entry }) => medianOf((seed) => score({ ...trial, seed }, entry)),
};

function spreadOf(scores: readonly number[]): Record<string, number> {
  return {
    least: quantile(scores, 0),
    median: quantile(scores, 0.5),
    most: quantile(scores, 1),
    wins: scores.filter((each) => each >= TRIAL_SCORE.win).length,
    lastMarks: scores.filter((each) => each >= TRIAL_MARKS[TRIAL_MARKS.length - 1].score).length,
  };
}

/** For each id, the percentage of the days on which it was lent that the expert took it. */
function takenPercents(days: readonly { lent: readonly string[]; taken: readonly string[] }[]): string {
  const percents = [...new Set(days.flatMap(({ lent }) => lent))].map((id) => {
    const lentOn = days.filter(({ lent }) => lent.includes(id));
    return { id, percent: Math.round((100 * lentOn.filter(({ taken }) => taken.includes(id)).length) / lentOn.length) };
  });
  percents.sort((a, b) => b.percent - a.percent);
  return percents.map(({ id, percent }) => `${id} ${percent}%`).join(', ');
}

const experts = Array.from({ length: DAYS }, (_, index) => expertAttempt(FIRST_DAY + index));
const parties = new Set(experts.map(({ entry }) => [...entry.party].sort().join()));
console.table(Object.fromEntries(Object.entries(PLAYERS).map(([name, play]) => [name, spreadOf(experts.map(play))])));
console.log(`The expert's fives: ${parties.size} in ${DAYS} days`);
console.log(takenPercents(experts.map(({ trial, entry }) => ({ lent: trial.heroes, taken: entry.party }))));
console.log(takenPercents(experts.map(({ trial, entry }) => ({ lent: trial.gear, taken: entry.gear }))));
