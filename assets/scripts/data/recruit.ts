import type { Perk } from './effects';
import type { RarityId } from './heroes';
import type { ItemId } from './items';

export const RECRUIT_TOKEN: ItemId = 'recruit_token';

/** The chance of each rarity, in percent. */
export type Odds = Record<RarityId, number>;

export const RECRUIT = {
  odds: { common: 55, rare: 32, epic: 11, legend: 2 },
  /** No run of this many draws is without an epic or better. */
  epicWithin: 10,
  legendWithin: 50,
  freeDraws: 3,
  batches: [1, 10],
} as const;

export const MOST_STARS = 5;

/** At each of these, a hero's skill does one thing more. */
export const SKILL_STARS: readonly number[] = [3, 5];

/** What each star gives. */
export const STAR_PERK: Perk = { bonuses: { attack: 10, hp: 10 } };

interface Repeats {
  /** How many repeats each star takes, the first star first. */
  perStar: readonly number[];
  /** The share of a token that comes back for a repeat past the last star. Under 100, or drawing would pay for itself. */
  refundPercent: number;
}

export const REPEATS: Record<RarityId, Repeats> = {
  common: { perStar: [1, 1, 1, 2, 2], refundPercent: 20 },
  rare: { perStar: [1, 1, 2, 2, 3], refundPercent: 30 },
  epic: { perStar: [1, 2, 2, 2, 3], refundPercent: 50 },
  legend: { perStar: [1, 2, 2, 3, 3], refundPercent: 80 },
};

export const LOADOUT_COUNT = 3;
/** With those that vows add. */
export const MOST_LOADOUTS = 6;
