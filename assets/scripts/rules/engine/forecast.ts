// The estimate shown beside a stage. Its kill time counts plain blows only; trial fights tell what skills make of it.
import { BATTLE, SECOND_MS } from '../../data/tuning';
import { partyDps } from '../combat';
import type { Game, GameEvent, Stage } from '../core';
import { fightTrial } from '../systems/road';

export type Verdict = 'beatable' | 'close' | 'by_skills' | 'too_slow';

interface Forecast {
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

export function forecast(game: Readonly<Game>, stage: Stage): Forecast {
  const dps = partyDps(game.heroes);
  const killMs = killTimeMs(stage.hp, dps);
  let [down, mostDown] = [0, 0];
  // The end of a fight would not tell, since the fallen can get up again.
  const countDown = (event: GameEvent): void => {
    if (event.type === 'FighterRose' && event.who.side === 'heroes') down -= 1;
    if (event.type === 'FighterFell' && event.who.side === 'heroes') mostDown = Math.max(mostDown, (down += 1));
  };
  const outcomes = TRIAL_COOLDOWN_PERCENTS.map((percent, seed) => {
    down = 0;
    return fightTrial(game, stage.id, percent, seed, countDown);
  });
  return {
    dps,
    killMs,
    verdict: verdictFor(killMs, outcomes.includes('won')),
    mostDown,
  };
}
