import type { Game, GameState, Refusal } from '../core';

export function lackingGold({ gold }: GameState, cost: number): Refusal | undefined {
  return cost > gold ? { reason: 'not_enough_gold', missing: cost - gold } : undefined;
}

export function changeGold(game: Game, change: number): void {
  game.state.gold += change;
  const { onGold } = game.hooks;
  for (let at = 0; at < onGold.length; at++) onGold[at](game, change);
  game.emit?.({ type: 'GoldChanged', gold: game.state.gold });
}

/** Pays gold in, and counts it under its source. */
export function earn(game: Game, source: 'battleGold' | 'passiveGold' | 'saleGold', amount: number): void {
  game.state.totals[source] += amount;
  changeGold(game, amount);
}
