// 心魔: each boss again, in five tiers. How strong each is stands in `rematchStrengths.ts`.
import type { BonusId, SourceKind } from './effects';

export const REMATCH = {
  tiers: 5,
  /** A tier takes so many wins of so many fights, so that free tries do not turn a slim chance into a sure one. */
  wins: 3,
  fights: 5,
  /** From this tier, the boss borrows one more rule. */
  borrowsFromTier: 4,
  /** Everyone's level, at the first boss and for each one after. */
  firstLevel: 30,
  levelsPerChapter: 2,
  /** At a strength of 100, the boss's HP and attack: as shares of the leader's bare attack and HP at that level. */
  hpPercentOfAttack: 10_000,
  attackPercentOfHp: 12,
  /** The boss grows by this for each of the leader's levels, a little less than his talents do. */
  growthPercent: 1.3,
  /** So many tiers add 1% to what sweeps and the furnace yield. */
  tiersPerPercent: 2,
} as const;

/** What a hero brings of each kind of source. Of any other kind, nothing. */
export const REMATCH_SOURCES: Partial<Record<SourceKind, 'all_but_bulk' | 'effects'>> = {
  role: 'all_but_bulk',
  stars: 'all_but_bulk',
  talents: 'all_but_bulk',
  gear: 'effects',
};

/** These only grow with time, and would make the early tiers trivial. */
export const BULK_BONUSES: readonly BonusId[] = ['attack', 'hp'];
