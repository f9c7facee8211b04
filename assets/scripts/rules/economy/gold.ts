import type { Game } from '../game';

export function changeGold(game: Game, change: number): void {
  game.state.gold += change;
  game.emit?.({ type: 'GoldChanged', gold: game.state.gold });
}

/** Pays gold in, and counts it under its source. */
export function earn(game: Game, source: 'battleGold' | 'passiveGold', amount: number): void {
  game.state.totals[source] += amount;
  changeGold(game, amount);
}
