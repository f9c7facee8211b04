import { CONSUMABLES } from './consumables';
import { GOODS } from './goods';
import { GOURD_GEAR } from './gourds';
import type { Item } from './item';
import { LOOSE_GEAR } from './looseGear';
import { SET_GEAR } from './setGear';
import { VALUABLES } from './valuables';

const TABLE = { ...SET_GEAR, ...LOOSE_GEAR, ...GOURD_GEAR, ...GOODS, ...CONSUMABLES, ...VALUABLES };

export type ItemId = keyof typeof TABLE;

export const ITEMS: Record<ItemId, Item> = TABLE;
export const ITEM_IDS = Object.keys(ITEMS) as ItemId[];

/** So many of one item: a cost, a drop or a reward. */
export interface Stack {
  item: ItemId;
  count: number;
}
