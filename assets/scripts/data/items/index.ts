import type { RegionId } from '../regions';
import type { Item } from './item';

export type ItemId =
  | `core_${RegionId}`
  | `pass_${Exclude<RegionId, 'tang_frontier'>}`
  | 'realm_pill'
  | 'recruit_token'
  | 'forge_stone'
  | 'thick_hide'
  | 'old_gourd'
  | 'rice_wine';

export const ITEMS = {} as Record<ItemId, Item>;
export const ITEM_IDS = Object.keys(ITEMS) as ItemId[];

/** So many of one item: a cost, a drop or a reward. */
export interface Stack {
  item: ItemId;
  count: number;
}
