// What a vow is made of. The screen words a restriction and a reward from its row.
import type { Bonuses, Perk, SourceKind } from '../effects';
import type { ElementId } from '../elements';
import type { RarityId } from '../heroes';
import type { Stack } from '../items';
import type { LifeChange } from '../lifeRules';
import type { RoleId } from '../roles';

/** The companions of one role, rarity or element. The leader is of no such kind. */
export type HeroKind = { role: RoleId } | { rarity: RarityId } | { element: ElementId };

/** What a life does without. It holds on the road and in breakthroughs. */
export interface Restriction {
  /** No companion of any of these kinds fights. */
  readonly without?: readonly HeroKind[];
  /** No companion fights but those of these kinds. */
  readonly only?: readonly HeroKind[];
  /** Those in the first places fight. */
  readonly mostCompanions?: number;
  /** Of two who share one of these, the leader fights, or else the one in the earlier place. */
  readonly noTwoAlike?: readonly ('role' | 'element')[];
  readonly noLeader?: true;
  readonly noSkills?: 'companions' | 'everyone';
  readonly noGourd?: true;
  /** These give nothing. */
  readonly mutes?: readonly Extract<SourceKind, 'role' | 'stars' | 'talents' | 'gear' | 'incense' | 'tonics'>[];
  /** Training counts up to so many levels past the knee. */
  readonly mostPastKnee?: number;
  /** Everyone's. */
  readonly bonuses?: Bonuses;
  /** On the road alone. */
  readonly life?: Pick<LifeChange, 'limitMs' | 'foeAttackPercent'>;
}

/** What can be done by itself, in this order. */
export const HABIT_IDS = ['sweep', 'round', 'aids', 'breakthrough'] as const;
export type HabitId = (typeof HABIT_IDS)[number];

/** Modifiers: numbers that another system reads. */
export type FavourId = 'savedTeams' | 'knee' | 'relicPicks' | 'yieldPercent' | 'keptPercent';

/** A gift is paid once. The others hold in every life. */
export type Reward =
  | { kind: 'habit'; habit: HabitId }
  | { kind: 'favour'; favour: FavourId; amount: number }
  | { kind: 'life'; life: Pick<LifeChange, 'limitMs' | 'foeAttackPercent'> }
  | { kind: 'perk'; for: HeroKind | 'leader'; perk: Perk }
  | { kind: 'gift'; gift: Stack };

export interface Tier {
  /** The best stage at which it can be taken, once the tier before is kept. */
  readonly opensAtStage: number;
  /** The stage to clear under it. */
  readonly goal: number;
  readonly restriction: Restriction;
  readonly reward: Reward;
}

export type Vow = readonly [Tier, Tier, Tier];
