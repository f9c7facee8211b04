import { ITEMS } from '../../assets/scripts/data/items';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isOpen } from '../../assets/scripts/rules/core';
import { outfitOf } from '../../assets/scripts/rules/party';
import { quoteEnhance } from '../../assets/scripts/rules/systems/items';
import type { Build } from './builds';
import { dressParty } from './outfits';

/** Tonics are kept for a wall, and taken one at a time. */
export function useConsumables(game: Game): void {
  const { items, road } = game.state;
  for (const { uid, item, count } of [...items.entries]) {
    const row = ITEMS[item];
    if (row.type !== 'consumable') continue;
    if (row.use.kind !== 'tonic') dispatch(game, { type: 'UseItem', uid, count });
    else if (road.wall && !items.tonics.some((tonic) => tonic.item === item)) {
      dispatch(game, { type: 'UseItem', uid, count: 1 });
    }
  }
}

/** A level for each worn piece that can be paid for, the least enhanced first. */
function enhanceWhatIsWorn(game: Game): void {
  const { state } = game;
  const worn = state.party.flatMap(({ id }) => outfitOf(state.items, id)).sort((a, b) => a.level - b.level);
  for (const piece of worn) {
    if (!quoteEnhance(state, piece, 1).refusal) dispatch(game, { type: 'Enhance', uid: piece.uid, amount: 1 });
  }
}

export function tendItems(game: Game, build?: Build): void {
  const { state } = game;
  if (!isOpen(state, 'warehouse')) return;
  dressParty(game, build?.sets);
  if (!state.items.autoSell.valuables) {
    dispatch(game, { type: 'SellValuables' });
    dispatch(game, { type: 'SellSpareGear', upTo: 'legend' });
    dispatch(game, { type: 'SetAutoSell', filter: { valuables: true, gearUpTo: 'legend' } });
  }
  useConsumables(game);
  enhanceWhatIsWorn(game);
}
