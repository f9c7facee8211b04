import type { ItemId } from '../../assets/scripts/data/items';
import { RANKS } from '../../assets/scripts/data/realms';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isOpen } from '../../assets/scripts/rules/core';
import { countOf, isWearable, ownedCount } from '../../assets/scripts/rules/party';
import { freshRecipe, localOffers, offerOf, reachedRegions } from '../../assets/scripts/rules/systems/trade';

/** Luxuries take at most this share of the purse each, and leave the rest for training. */
const LUXURY_SHARE = 0.25;
/** Iron sand beyond what any recipe needs is made into forge stones. */
const IRON_KEPT = 200;

function buyOne(game: Game, item: ItemId, share: number): boolean {
  const price = offerOf(game.state, item)?.price ?? Infinity;
  return price <= game.state.gold * share && !dispatch(game, { type: 'Buy', item, amount: 1 });
}

/** Says whether the next breakthrough has its pills. */
function buyPills(game: Game): boolean {
  const needed = RANKS[game.state.realm.rank + 1]?.cost.find(({ item }) => item === 'realm_pill')?.count ?? 0;
  while (countOf(game.state, 'realm_pill') < needed) if (!buyOne(game, 'realm_pill', 1)) return false;
  return true;
}

function buyLuxuries(game: Game): void {
  const { state } = game;
  for (const { item } of reachedRegions(state).slice(-1).flatMap(localOffers)) {
    if (isWearable(item) && ownedCount(state.items, item) === 0) buyOne(game, item, LUXURY_SHARE);
  }
  buyOne(game, 'recruit_token', LUXURY_SHARE);
}

export function tendTrade(game: Game): void {
  const { state } = game;
  if (!isOpen(state, 'shrine') || !buyPills(game)) return;
  const recipe = freshRecipe(state);
  if (recipe) dispatch(game, { type: 'Craft', recipe });
  if (countOf(state, 'iron_sand') > IRON_KEPT) dispatch(game, { type: 'Craft', recipe: 'forge_stone' });
  buyLuxuries(game);
}
