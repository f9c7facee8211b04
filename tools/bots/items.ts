import { ITEMS } from '../../assets/scripts/data/items';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { isOpen } from '../../assets/scripts/rules/core';
import { outfitOf } from '../../assets/scripts/rules/party';
import { quoteEnhance, slotLevel, slotOf } from '../../assets/scripts/rules/systems/items';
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

/** A level for each worn piece's slot that can be paid for, the least enhanced first. */
function enhanceWhatIsWorn(game: Game): void {
  const { state } = game;
  const worn = state.party
    .flatMap(({ id }) => outfitOf(state.items, id))
    .flatMap((piece) => {
      const slot = slotOf(state, piece);
      return slot ? { uid: piece.uid, slot, level: slotLevel(state, slot) } : [];
    });
  for (const { uid, slot, level } of worn.sort((a, b) => a.level - b.level)) {
    // Soaks share a slot, which the first of them raises.
    const isDue = slotLevel(state, slot) === level && !quoteEnhance(state, slot, 1).refusal;
    if (isDue) dispatch(game, { type: 'Enhance', uid, amount: 1 });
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
