import type { Bonuses, Effect, Perk } from '../effects';
import type { RarityId } from '../heroes';
import type { SetId } from './sets';

export const ARMOUR_TYPES = ['head', 'body', 'arms', 'legs'] as const;
/** Any hero wears one of each. */
export const GEAR_TYPES = ['weapon', ...ARMOUR_TYPES] as const;
/** The leader's alone: a gourd, its drink, and as many soaks as the gourd has room for. */
export const GOURD_TYPES = ['gourd', 'drink', 'soak'] as const;

export type GearType = (typeof GEAR_TYPES)[number];
export type GourdType = (typeof GOURD_TYPES)[number];

interface Basics {
  rarity: RarityId;
  /** What a shrine pays for one. 0 for what cannot be sold. */
  value: number;
}

export interface Wearable extends Basics {
  type: GearType | GourdType;
  /** The level of the slot raises these. */
  stats: Bonuses;
  /** 独门妙用. */
  unique?: Effect;
  set?: SetId;
  /** For a gourd: from 1 to 3. */
  soakSlots?: number;
}

export interface Consumable extends Basics {
  type: 'consumable';
  use:
    | { kind: 'income'; minutes: number }
    | { kind: 'exp'; wins: number }
    /** For the whole party. A second of the same item adds to the count of fights. */
    | { kind: 'tonic'; perk: Perk; fights: number };
}

export interface Goods extends Basics {
  type: 'material' | 'key' | 'valuable';
}

export type Item = Wearable | Consumable | Goods;
export type ItemType = Item['type'];

// These check a table's rows, and keep its ids as literal types.
export const wearables = <Id extends string>(rows: Record<Id, Wearable>): Record<Id, Wearable> => rows;
export const consumables = <Id extends string>(rows: Record<Id, Consumable>): Record<Id, Consumable> => rows;
export const goods = <Id extends string>(rows: Record<Id, Goods>): Record<Id, Goods> => rows;
