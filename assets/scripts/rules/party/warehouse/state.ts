import { LEADER, type HeroId, type RarityId } from '../../../data/heroes';
import type { ItemId } from '../../../data/items';
import type { Wearable } from '../../../data/items/item';
import { FIRST_OUTFIT } from '../../../data/warehouse';

/** Copies of one item that are alike in every way. What is worn is an entry of its own, with a count of 1. */
export interface Entry {
  uid: number;
  item: ItemId;
  count: number;
  locked: boolean;
}

export type SlotType = Wearable['type'];

/** How far each slot of one place is enhanced. The soaks in a gourd share a level. */
export type SlotLevels = Partial<Record<SlotType, number>>;

export interface AutoSellFilter {
  valuables: boolean;
  /** Spare gear of this rarity or a lower one. */
  gearUpTo: RarityId | null;
}

export interface ItemState {
  nextUid: number;
  entries: Entry[];
  /** The uids of what each hero wears. An item's type tells its slot. */
  worn: Partial<Record<HeroId, number[]>>;
  /** By place in the party, as far as the last place that has any. */
  slotLevels: SlotLevels[];
  tonics: { item: ItemId; fightsLeft: number }[];
  autoSell: AutoSellFilter;
}

export function newItemState(): ItemState {
  const entries = FIRST_OUTFIT.map((item, index) => ({ uid: index + 1, item, count: 1, locked: false }));
  return {
    nextUid: entries.length + 1,
    entries,
    worn: { [LEADER]: entries.map(({ uid }) => uid) },
    slotLevels: [],
    tonics: [],
    autoSell: { valuables: false, gearUpTo: null },
  };
}
