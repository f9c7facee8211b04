import type { ItemId } from '../../items';
import type { SetId } from '../../items/sets';
import type { Phrase } from '../phrase';

export const ITEM_PHRASES = {} as Record<
  `item.${ItemId}.${'name' | 'blurb'}` | `set.${SetId}.${'name' | 'blurb'}`,
  Phrase
>;
