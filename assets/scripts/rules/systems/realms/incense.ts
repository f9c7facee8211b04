import { INCENSE } from '../../../data/realms';
import type { Game, GameState, Refusal } from '../../core';
import { changeGold, lackingGold } from '../../party';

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
