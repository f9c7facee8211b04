// How the bag is divided and ordered.
import { RARITY_IDS } from '../../data/heroes';
import { ITEM_IDS, ITEMS } from '../../data/items';
import { SHELVES, type ShelfId, type SortId } from '../../data/warehouse';
import type { Entry } from '../../rules/party';

/** The higher, the earlier. */
const RANKS: Record<SortId, (entry: Entry) => number> = {
  type: ({ item }) => -SHELVES.all.indexOf(ITEMS[item].type),
  rarity: ({ item }) => RARITY_IDS.indexOf(ITEMS[item].rarity),
  price: ({ item }) => ITEMS[item].value,
};

/** Ties never depend on a count, so that drops do not shuffle the grid under the thumb. */
const TIE_BREAKS: readonly ((entry: Entry) => number)[] = [
  RANKS.type,
  RANKS.rarity,
  ({ item }) => ITEM_IDS.indexOf(item),
  ({ uid }) => -uid,
];

export function shelved(entries: readonly Entry[], shelf: ShelfId, sort: SortId): Entry[] {
  const ranked = entries
    .filter(({ item }) => SHELVES[shelf].includes(ITEMS[item].type))
    .map((entry) => ({ entry, ranks: [RANKS[sort], ...TIE_BREAKS].map((rank) => rank(entry)) }));
  ranked.sort((a, b) => a.ranks.reduce((order, rank, index) => order || b.ranks[index] - rank, 0));
  return ranked.map(({ entry }) => entry);
}
