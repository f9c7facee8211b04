// Which set and talent branch needs the least training, over a spread of stages.
import { HERO_IDS, LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { LEVELS } from '../../assets/scripts/data/levels';
import { REGION_IDS } from '../../assets/scripts/data/regions';
import { BRANCH_IDS } from '../../assets/scripts/data/talents';
import { stageAt, stageId } from '../../assets/scripts/rules/core';
import { field, levelToWinOnce, veteranAt, type Entrant } from './proving';

export const CONTEST_IDS = ['sets', 'branches'] as const;
export type ContestId = (typeof CONTEST_IDS)[number];

export interface Standing {
  id: string;
  /** For each stage that it entered, how many levels more it needs than the best there. */
  levelsBehind: number[];
}

/** Every second boss, from the first region in which there is a choice of sets. */
const STAGES_FOUGHT = LEVELS.map((_, index) => stageId(index + 1, 10)).filter((id) => id > 90 && id % 20 === 10);
const TRIALS = 12;
/** No choice is worth more levels than this, so the search need go no further. */
const MOST_DIFFERENCE = 16;

const COMPANIONS = HERO_IDS.filter((id) => id !== LEADER);

/** Other company for each trial, so that nobody is judged by one party. */
function company(stage: number, trial: number): HeroId[] {
  return [0, 5, 10, 15].map((step) => COMPANIONS[(stage + trial * 2 + step) % COMPANIONS.length]);
}

/** Each contestant's change to the usual party. */
function entrantsOf(contest: ContestId, usual: Entrant): [string, Entrant][] {
  switch (contest) {
    case 'sets':
      return REGION_IDS.slice(0, REGION_IDS.indexOf(usual.set) + 1).map((set) => [set, { ...usual, set }]);
    case 'branches':
      return BRANCH_IDS.map((branch) => [branch, { ...usual, branch }]);
  }
}

/** Summed over the trials, so that a tie is exact. */
function levelTotals(contest: ContestId, stage: number): Map<string, number> {
  const veteran = veteranAt(stage);
  const totals = new Map<string, number>();
  for (let trial = 0; trial < TRIALS; trial++) {
    const usual = { companions: company(stage, trial), set: stageAt(stage).level.region };
    const par = levelToWinOnce(field(veteran, usual), stage, trial);
    for (const [id, entrant] of entrantsOf(contest, usual)) {
      const level = levelToWinOnce(field(veteran, entrant), stage, trial, par - MOST_DIFFERENCE, par + MOST_DIFFERENCE);
      totals.set(id, (totals.get(id) ?? 0) + level);
    }
  }
  return totals;
}

export function holdContest(contest: ContestId): Standing[] {
  const standings = new Map<string, number[]>();
  for (const stage of STAGES_FOUGHT) {
    const totals = levelTotals(contest, stage);
    const best = Math.min(...totals.values());
    for (const [id, total] of totals) standings.set(id, [...(standings.get(id) ?? []), (total - best) / TRIALS]);
  }
  return [...standings].map(([id, levelsBehind]) => ({ id, levelsBehind }));
}
