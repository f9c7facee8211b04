import type { ItemId } from '../../assets/scripts/data/items';
import { TRAINING } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isOpen, percentOf } from '../../assets/scripts/rules/core';
import { countOf, isWearable, ownedCount } from '../../assets/scripts/rules/party';
import { aidPrice, aidsHeld } from '../../assets/scripts/rules/systems/realms';
import { freshRecipe, localOffers, offerOf, reachedRegions } from '../../assets/scripts/rules/systems/trade';

/** Luxuries take at most this share of the purse each, and leave the rest for training. */
const LUXURY_SHARE = 0.25;
/** Iron sand beyond what any recipe needs is made into forge stones. */
const IRON_KEPT = 200;

function buyOne(game: Game, item: ItemId, share: number): boolean {
  const price = offerOf(game.state, item)?.price ?? Infinity;
  return price <= game.state.gold * share && !dispatch(game, { type: 'Buy', item, amount: 1 });
}

/** The pills that the next level of the knee lacks, if they cost less than that level saves on the rest of the purse. */
export function buyPills(game: Game): void {
  const { state } = game;
  const lacking = (aidPrice(state, 'pills') ?? 0) - aidsHeld(state, 'pills');
  const price = offerOf(state, 'realm_pill')?.price ?? Infinity;
  if (lacking * price > percentOf(state.gold, TRAINING.pastKneePercent)) return;
  for (let bought = 0; bought < lacking; bought++) dispatch(game, { type: 'Buy', item: 'realm_pill', amount: 1 });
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
  if (!isOpen(state, 'shrine')) return;
  const recipe = freshRecipe(state);
  if (recipe) dispatch(game, { type: 'Craft', recipe });
  if (countOf(state, 'iron_sand') > IRON_KEPT) dispatch(game, { type: 'Craft', recipe: 'forge_stone' });
  buyLuxuries(game);
}
