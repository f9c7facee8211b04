// The backpack is the warehouse, with one stack for each item, in the player's own order.
import { RARITY_IDS } from '../../../data/heroes';
import { ITEM_IDS, ITEMS, type ItemId, type Stack } from '../../../data/items';
import { PRODUCE_ITEMS } from '../../../data/items/produce';
import { WILDS_ITEMS } from '../../../data/items/wilds';
import type { Game, GameState, Refusal } from '../../core';
import { ownedCount } from '../../party';
import { PACK_SORTS, type PackSort } from './state';

/** The higher, the earlier. */
const RANKS: Record<PackSort, (stack: Stack) => number> = {
  use: ({ item }) => (item in WILDS_ITEMS ? 2 : Number(item in PRODUCE_ITEMS)),
  rarity: ({ item }) => RARITY_IDS.indexOf(ITEMS[item].rarity),
  count: ({ count }) => count,
};

export function packOf({ base, items }: GameState): Stack[] {
  const { arranged, sort } = base.pack;
  const place = ({ item }: Stack): number => (arranged.includes(item) ? arranged.indexOf(item) : arranged.length);
  return ITEM_IDS.map((item, index) => ({ item, count: ownedCount(items, item), index }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => place(a) - place(b) || RANKS[sort](b) - RANKS[sort](a) || a.index - b.index)
    .map(({ item, count }) => ({ item, count }));
}

export function sortPack({ state }: Game, sort: PackSort): Refusal | undefined {
  if (!PACK_SORTS.includes(sort)) return { reason: 'not_in_pack' };
  state.base.pack = { arranged: [], sort };
}

export function swapStacks({ state }: Game, first: ItemId, second: ItemId): Refusal | undefined {
  const { pack } = state.base;
  const order = packOf(state).map(({ item }) => item);
  const [from, to] = [order.indexOf(first), order.indexOf(second)];
  if (from < 0 || to < 0) return { reason: 'not_in_pack' };

  order[from] = second;
  order[to] = first;
  pack.arranged = order.slice(0, Math.max(from + 1, to + 1, pack.arranged.length));
}
