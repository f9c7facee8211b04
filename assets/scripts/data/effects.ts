// The one vocabulary for skills, boss tricks, talents, gear, sets and drinks. Targets are seen from the owner's side.
import type { StatusId } from './statuses';

/** The weakest is the one with the smallest share of its HP left. */
export type Target = 'self' | 'allies' | 'weakest_ally' | 'foe' | 'foes' | 'weakest_foe';

/** Damage is always a share of its owner's attack: the two sides' HP are on different scales. */
export type Action =
  | { kind: 'damage'; target: Target; attackPercent: number }
  | { kind: 'heal' | 'shield'; target: Target; hpPercent: number }
  | { kind: 'status'; target: Target; status: StatusId; percent: number; durationMs: number }
  /** cleanse removes harmful statuses; dispel, helpful ones and any shield. */
  | { kind: 'cleanse' | 'dispel'; target: Target }
  /** Takes time off the cooldown of the target's skill. */
  | { kind: 'quicken'; target: Target; ms: number }
  /** Raises one fallen ally. */
  | { kind: 'revive'; hpPercent: number }
  /** Bosses only: calls the chapter's first kind of enemy, with a share of the boss's HP. Two can stand at once. */
  | { kind: 'summon'; hpPercent: number }
  /** Heroes only: adds to the leader's focus. */
  | { kind: 'focus'; points: number };

export type Condition =
  | { if: 'always' }
  | { if: 'boss' }
  | { if: 'ally_below' | 'pack_above' | 'no_boss_below' | 'self_below' | 'foe_below'; hpPercent: number };

/** Cast as soon as its cooldown is over and its condition holds. */
export interface Skill {
  cooldownMs: number;
  when: Condition;
  do: readonly Action[];
}

/** What happened to, or was done by, an effect's owner. Only the leader has the last two. */
export type Trigger = 'fight_start' | 'strike' | 'crit' | 'hit_taken' | 'kill' | 'cast' | 'heavy_blow' | 'sip';

/** A passive. What it does sets off no further effect. */
export interface Effect {
  on: Trigger;
  chancePercent?: number;
  when?: Condition;
  do: readonly Action[];
}

/**
 * Percentages, but for defence and sips, which are plain amounts. crit adds to the chance and critDamage to the factor;
 * cooldown is how much faster the skill recovers. gold (income, from worn things alone), bounty (battle gold), exp
 * and drop count for the whole party, whoever has them.
 * The last four are the leader's: focus gained, the heavy blow's damage, sips in the gourd, and what a sip heals.
 */
export const BONUS_IDS = [
  'attack',
  'hp',
  'defence',
  'speed',
  'crit',
  'critDamage',
  'skill',
  'cooldown',
  'bossDamage',
  'gold',
  'bounty',
  'exp',
  'drop',
  'focus',
  'heavyBlow',
  'sips',
  'sipHeal',
] as const;
export type BonusId = (typeof BONUS_IDS)[number];
export type Bonuses = Readonly<Partial<Record<BonusId, number>>>;

/** What a talent, an item, a set, a star or a boon gives. All its numbers are whole. */
export interface Perk {
  bonuses?: Bonuses;
  effects?: readonly Effect[];
  /** Replaces what its owner's skill does. */
  skill?: readonly Action[];
}

export const STRATEGY_IDS = ['when_ready', 'bosses_first', 'ally_hurt', 'pack', 'opening'] as const;
export type StrategyId = (typeof STRATEGY_IDS)[number];

/** The conditions that a player can put on a hero's skill. */
export const STRATEGIES: Record<StrategyId, Condition> = {
  when_ready: { if: 'always' },
  bosses_first: { if: 'boss' },
  ally_hurt: { if: 'ally_below', hpPercent: 50 },
  pack: { if: 'pack_above', hpPercent: 70 },
  opening: { if: 'no_boss_below', hpPercent: 50 },
};

/** Bonuses add up within each of these, and multiply between them. */
export const SOURCE_KINDS = [
  'role',
  'stars',
  'talents',
  'gear',
  'story',
  'codex',
  'boons',
  'incense',
  'tonics',
] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** These count for the whole party, whoever has them. */
export const PARTY_BONUSES: readonly BonusId[] = ['gold', 'bounty', 'exp', 'drop'];

/** These are points, not factors, so they add up between kinds of source too. */
export const POINT_BONUSES: readonly BonusId[] = ['defence', 'crit', 'critDamage', 'skill', 'sips', 'sipHeal'];
