import type { ItemId } from '../../items';
import type { SetId } from '../../items/sets';
import type { Phrase } from '../phrase';
import { CONSUMABLE_PHRASES } from './consumables';
import { GOODS_PHRASES } from './goods';
import { GOURD_GEAR_PHRASES } from './gourds';
import { KEEPSAKE_ITEM_PHRASES } from './keepsakes';
import { LOOSE_GEAR_PHRASES } from './looseGear';
import { PRODUCE_ITEM_PHRASES } from './produce';
import { REMEDY_ITEM_PHRASES } from './remedies';
import { SET_GEAR_PHRASES } from './setGear';
import { SET_PHRASES } from './sets';
import { VALUABLE_PHRASES } from './valuables';
import { WILDS_ITEM_PHRASES } from './wilds';

export const ITEM_PHRASES: Record<`item.${ItemId}.${'name' | 'blurb'}` | `set.${SetId}.name`, Phrase> = {
  ...SET_PHRASES,
  ...SET_GEAR_PHRASES,
  ...LOOSE_GEAR_PHRASES,
  ...GOURD_GEAR_PHRASES,
  ...GOODS_PHRASES,
  ...CONSUMABLE_PHRASES,
  ...VALUABLE_PHRASES,
  ...PRODUCE_ITEM_PHRASES,
  ...WILDS_ITEM_PHRASES,
  ...REMEDY_ITEM_PHRASES,
  ...KEEPSAKE_ITEM_PHRASES,
};
