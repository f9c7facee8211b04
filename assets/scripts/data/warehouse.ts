// The numbers of wearing, enhancing and selling.
import type { BonusId, Trigger } from './effects';
import type { ItemId } from './items';
import { ARMOUR_TYPES, GEAR_TYPES, GOURD_TYPES, type ItemType } from './items/item';

export const SHELF_IDS = ['all', 'weapons', 'armour', 'gourds', 'usable', 'goods'] as const;
export type ShelfId = (typeof SHELF_IDS)[number];

/** The bag's tabs. The first also gives the order of the types. */
export const SHELVES: Record<ShelfId, readonly ItemType[]> = {
  all: [...GEAR_TYPES, ...GOURD_TYPES, 'consumable', 'material', 'valuable', 'key'],
  weapons: ['weapon'],
  armour: ARMOUR_TYPES,
  gourds: GOURD_TYPES,
  usable: ['consumable'],
  goods: ['material', 'valuable', 'key'],
};

export const SORT_IDS = ['type', 'rarity', 'price'] as const;
export type SortId = (typeof SORT_IDS)[number];

/** What the leader wears in a new save. */
export const FIRST_OUTFIT: readonly ItemId[] = ['old_gourd', 'rice_wine'];

export const ENHANCING = {
  mostLevels: 20,
  /** What each level of a slot adds to the stats of whatever is worn there. */
  statPercent: 10,
  /** The gold for +N is N² times this. */
  firstGold: 800,
  /** What a level costs in stones, for each run of `levelsPerStoneStep` levels. */
  stones: [2, 4, 8, 12, 15],
  levelsPerStoneStep: 4,
} as const;

/** What a point of each bonus is taken to be worth, in percent of a hero's power. */
export const BONUS_WORTH: Record<BonusId, number> = {
  attack: 1,
  hp: 0.5,
  defence: 0.4,
  speed: 0.9,
  crit: 0.9,
  critDamage: 0.15,
  skill: 0.25,
  cooldown: 0.25,
  bossDamage: 0.6,
  gold: 0.15,
  bounty: 0.15,
  exp: 0.1,
  drop: 0.15,
  focus: 0.15,
  heavyBlow: 0.2,
  sips: 2,
  sipHeal: 0.15,
};

/** Worth nothing on anyone but the leader. */
export const LEADERS_OWN: readonly (BonusId | Trigger)[] = [
  'focus',
  'heavyBlow',
  'sips',
  'sipHeal',
  'heavy_blow',
  'sip',
];

/** An effect is judged by what it would do in this fight. Worths are in percent of a hero's power. */
export const MODEL_FIGHT = {
  lengthMs: 10_000,
  times: {
    fight_start: 1,
    strike: 10,
    crit: 1.5,
    hit_taken: 2,
    kill: 0.5,
    ally_fell: 0.5,
    cast: 1,
    foe_cast: 0.2,
    shield_broken: 1,
    cut_short: 0,
    second: 10,
    heavy_blow: 1,
    sip: 0.5,
  },
  /** How much of the time a condition holds. */
  conditionShare: 0.5,
  reach: { self: 1, allies: 3, weakest_ally: 1, foe: 1, foes: 1.5, weakest_foe: 1, front_row: 1, back_foe: 1 },
  worthPerDamagePercent: 0.1,
  worthPerHpPercent: 0.4,
  worthPerSecondSaved: 2.5,
  /** For cleansing, dispelling, reviving and focus. */
  otherWorth: 4,
} as const;
