import type { FeatureId } from '../../data/features';
import type { HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import type { VowId } from '../../data/vows';
import type { Commands, Events, Reasons } from './registry';

/** All that a player can do. The screen and the bots send the same commands. */
export type Command = Commands[keyof Commands];

/** Why a command was not carried out. */
export type Refusal =
  | { reason: 'not_enough_gold'; missing: number }
  | { reason: 'not_enough_items'; item: ItemId; missing: number }
  | { reason: 'feature_closed'; feature: FeatureId }
  | { reason: 'barred_by_vow'; vow: VowId; heroId: HeroId }
  | { reason: 'vow_closed'; stage: number }
  | { reason: Reasons[keyof Reasons] };

export type GameEvent = Events[keyof Events];
