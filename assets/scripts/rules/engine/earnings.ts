// How fast gold comes in, and so how long a price takes to save.
import { AWAY, MINUTE_MS, SECOND_MS } from '../../data/tuning';
import type { Fighter } from '../combat';
import type { Game } from '../core';
import { awayIncomePerMs, heroBonusPercent, incomePerSecond } from '../systems/income';
import { playRoad } from '../systems/road';
import { copyGame } from './game';

/** Gold for each millisecond. */
export interface Earnings {
  battle: number;
  watchedIncome: number;
  awayIncome: number;
}

/** Long enough to take in the retries at a wall, and the farming that is lost by bad luck. */
const SAMPLE_MS = 15 * MINUTE_MS;

/** The heroes are enlisted afresh whenever their stats change. */
const sampled = new WeakMap<readonly Fighter[], { stage: number; goldPerMs: number }>();

/** Found by playing the road alone in a copy, with an empty purse so that auto-train changes little. */
function battleGoldPerMs({ state, heroes }: Readonly<Game>): number {
  const known = sampled.get(heroes);
  if (known?.stage === state.road.stage) return known.goldPerMs;
  const scratch = copyGame({ ...state, gold: 0 });
  while (playRoad(scratch, state.now + SAMPLE_MS));
  const goldPerMs = (scratch.state.totals.battleGold - state.totals.battleGold) / SAMPLE_MS;
  sampled.set(heroes, { stage: state.road.stage, goldPerMs });
  return goldPerMs;
}

export function earningsOf(game: Readonly<Game>): Earnings {
  const { road, party } = game.state;
  return {
    battle: battleGoldPerMs(game),
    watchedIncome: incomePerSecond(game) / SECOND_MS,
    awayIncome: awayIncomePerMs(road.highestStage, heroBonusPercent(party)),
  };
}

export function watchingMs({ battle, watchedIncome }: Earnings, gold: number): number {
  return Math.max(gold, 0) / (battle + watchedIncome);
}

/** A long one is for a player who leaves, and looks in often enough that the income never stops. */
export function waitMs(earnings: Earnings, gold: number): number {
  const watched = watchingMs(earnings, gold);
  return watched <= AWAY.afterMs ? watched : gold / (earnings.battle + earnings.awayIncome);
}
