import * as v from 'valibot';
import type { Stack } from '../../data/items';

export interface ItemState {
  entries: Stack[];
}

export function newItemState(): ItemState {
  return { entries: [] };
}

export const itemSchema: v.GenericSchema<ItemState> = v.object({ entries: v.array(v.any()) });
