import { RECIPE_IDS, RECIPES, type RecipeId } from '../../../data/trade/recipes';
import type { Game, GameState, Refusal } from '../../core';
import { addItem, changeGold, isWearable, lackingGold, lackingItems, ownedCount, takeItems } from '../../party';
import { hasLearnt } from '../story';
import { hasReached } from './regions';

function isUntaught({ story }: GameState, id: RecipeId): boolean {
  return RECIPES[id].isTaught === true && !hasLearnt(story, id);
}

export function knownRecipes(state: GameState): RecipeId[] {
  return RECIPE_IDS.filter((id) => hasReached(state, RECIPES[id].region) && !isUntaught(state, id));
}

export function craftRefusal(state: GameState, id: RecipeId): Refusal | undefined {
  if (!knownRecipes(state).includes(id))
    return { reason: RECIPE_IDS.includes(id) && isUntaught(state, id) ? 'recipe_untaught' : 'recipe_unknown' };
  const { materials, gold } = RECIPES[id];
  return lackingItems(state, materials) ?? lackingGold(state, gold);
}

/** The newest recipe that can be paid for and makes something wearable that the party does not own. */
export function freshRecipe(state: GameState): RecipeId | undefined {
  return knownRecipes(state)
    .reverse()
    .find((id) => isWearable(id) && ownedCount(state.items, id) === 0 && !craftRefusal(state, id));
}

export function hasFreshRecipe(state: GameState): boolean {
  return freshRecipe(state) !== undefined;
}

export function craft(game: Game, id: RecipeId): Refusal | undefined {
  const refusal = craftRefusal(game.state, id);
  if (refusal) return refusal;

  const { materials, gold, makes } = RECIPES[id];
  takeItems(game, materials);
  changeGold(game, -gold);
  const made = { item: id, count: makes };
  addItem(game, made);
  game.state.totals.crafted += 1;
  game.emit?.({ type: 'Crafted', made });
}
