// The estimate shown beside a stage. Its kill time counts plain blows only; trial fights tell what skills make of it.
import { BATTLE, SECOND_MS } from '../../data/tuning';
import { copyGame, type Game } from '../game';
import { partyDps } from '../heroes/profile';
import type { Stage } from './stages';
import { fightTrial } from './trial';

export type Verdict = 'beatable' | 'close' | 'by_skills' | 'too_slow';

export interface Forecast {
  dps: number;
  killMs: number;
  verdict: Verdict;
  /** The most heroes to be down at once, in any trial. */
  mostDown: number;
}

const LEAST_DPS = 0.1;
const TRIAL_COOLDOWN_PERCENTS = [100, 50, 0];

export function killTimeMs(enemyHp: number, dps: number): number {
  return (enemyHp * SECOND_MS) / Math.max(dps, LEAST_DPS);
}

export function verdictFor(killMs: number, wonInTrial = false): Verdict {
  if (killMs <= BATTLE.beatableMs) return 'beatable';
  if (killMs <= BATTLE.limitMs) return 'close';
  return wonInTrial ? 'by_skills' : 'too_slow';
}

export function forecast({ state, heroes }: Readonly<Game>, stage: Stage): Forecast {
  const dps = partyDps(heroes);
  const killMs = killTimeMs(stage.hp, dps);
  const scratch = copyGame(state);
  let [down, mostDown] = [0, 0];
  // The end of a fight would not tell, since the fallen can get up again.
  scratch.emit = (event) => {
    if (event.type === 'FighterRose' && event.who.side === 'heroes') down -= 1;
    if (event.type === 'FighterFell' && event.who.side === 'heroes') mostDown = Math.max(mostDown, (down += 1));
  };
  const outcomes = TRIAL_COOLDOWN_PERCENTS.map((percent, seed) => {
    down = 0;
    return fightTrial(scratch, stage.id, percent, seed);
  });
  return {
    dps,
    killMs,
    verdict: verdictFor(killMs, outcomes.includes('won')),
    mostDown,
  };
}
