import { INCENSE, RANKS, type Rank } from '../../../data/realms';
import type { Game, GameState, Refusal } from '../../core';
import { changeGold, lackingGold, lackingItems, takeItems } from '../../party';

export function levelCap({ realm }: GameState): number {
  return RANKS[realm.rank].levelCap;
}

export function nextRank({ realm }: GameState): Rank | undefined {
  return RANKS[realm.rank + 1];
}

export function breakthroughRefusal(state: GameState): Refusal | undefined {
  const next = nextRank(state);
  return next ? lackingItems(state, next.cost) : { reason: 'last_realm' };
}

export function breakThrough(game: Game): Refusal | undefined {
  const { state } = game;
  const refusal = breakthroughRefusal(state);
  if (refusal) return refusal;

  state.realm.rank += 1;
  state.totals.breakthroughs += 1;
  takeItems(game, RANKS[state.realm.rank].cost);
  game.emit?.({ type: 'BrokeThrough' });
}

export function incenseCost({ realm }: GameState): number {
  const stick = realm.incense + 1;
  return INCENSE.firstCost * stick * stick * stick;
}

export function burnIncense(game: Game): Refusal | undefined {
  const cost = incenseCost(game.state);
  const refusal = lackingGold(game.state, cost);
  if (refusal) return refusal;

  game.state.realm.incense += 1;
  changeGold(game, -cost);
}
