import type { GameState } from '../../core';

/** Gold, and the leader's EXP and levels. */
export interface Gains {
  gold: number;
  exp: number;
  levels: number;
}

export function holdings({ gold, totals, leader }: GameState): Gains {
  return { gold, exp: totals.exp, levels: leader.level };
}

/** What a command brought, given the `holdings` before it. */
export function gainsSince(state: GameState, before: Gains): Gains {
  const { gold, exp, levels } = holdings(state);
  return { gold: gold - before.gold, exp: exp - before.exp, levels: levels - before.levels };
}
