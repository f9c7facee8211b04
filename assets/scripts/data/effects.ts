// The one vocabulary for skills, boss tricks, talents, gear, sets and drinks. Targets are seen from the owner's side.
import type { StatusId } from './statuses';

/**
 * The weakest is the one with the smallest share of its HP left. Only heroes stand in rows,
 * so only enemies aim at the front row, or at one hero behind it.
 */
export type Target = 'self' | 'allies' | 'weakest_ally' | 'foe' | 'foes' | 'weakest_foe' | 'front_row' | 'back_foe';

interface StatusAction {
  kind: 'status';
  target: Target;
  status: StatusId;
  percent: number;
  durationMs: number;
  /** It adds to what its giver gave before, up to so many times. */
  doses?: number;
  /** In place of the fighter who does it: a relic's status adds to his own, and replaces only that relic's. */
  giver?: number;
}

export type Action =
  /** `hits` is how many it counts as, against a status that hits wear off. */
  | { kind: 'damage'; target: Target; attackPercent: number; hits?: number }
  /** Bosses only: a share of its target's own HP, which training cannot outgrow. Only a maul can be softened. */
  | { kind: 'maul' | 'sap'; target: Target; hpPercent: number }
  /** Ends a status that wounds, and deals so many of its wounds at once. */
  | { kind: 'burst'; target: Target; status: StatusId; times: number }
  | { kind: 'heal' | 'shield'; target: Target; hpPercent: number }
  | StatusAction
  /** cleanse removes harmful statuses; dispel, helpful ones and any shield. */
  | { kind: 'cleanse' | 'dispel'; target: Target }
  /** Takes time off the cooldown of the target's skill. No skill quickens itself. */
  | { kind: 'quicken'; target: Target; ms: number }
  /** Raises one fallen ally. */
  | { kind: 'revive'; hpPercent: number }
  /** Bosses only: calls the chapter's first kind of enemy, with a share of the boss's HP. Two can stand at once. */
  | { kind: 'summon'; hpPercent: number }
  /** Heroes only: adds to the leader's focus. */
  | { kind: 'focus'; points: number };

/** No skill is quickened to sooner than this from now, or skills that quicken each other could feed on it without end. */
export const SOONEST_QUICKENED_MS = 500;

export type Condition =
  | { if: 'always' }
  | { if: 'boss' }
  | { if: 'ally_below' | 'pack_above' | 'no_boss_below' | 'self_below' | 'foe_below'; hpPercent: number }
  /** The foe is the one hit, or hit by; on other occasions, any. */
  | { if: 'self_has' | 'foe_has'; status: StatusId }
  /** The advantage is of its owner's element over that of the first foe. */
  | { if: 'minions' | 'foe_unshielded' | 'advantage' };

/** Cast as soon as its cooldown is over and its condition holds. */
export interface Skill {
  cooldownMs: number;
  when: Condition;
  do: readonly Action[];
  /** Enemies only: it is announced so long before, and a skill that stuns or silences meanwhile cuts it short. */
  windUpMs?: number;
  /** Heroes only: the place of the ally whose casts are his cue. */
  cuedBy?: number;
}

/** An enemy's skill. `firstAfterMs` counts from the start of the fight. */
export type Trick = Skill & { firstAfterMs: number };

/** What happened to, or was done by, an effect's owner. Only heroes have `ally_fell`, and only the leader the last two. */
export type Trigger =
  | 'fight_start'
  | 'strike'
  | 'crit'
  | 'hit_taken'
  | 'kill'
  | 'ally_fell'
  | 'cast'
  | 'foe_cast'
  | 'shield_broken'
  | 'cut_short'
  | 'second'
  | 'heavy_blow'
  | 'sip';

/** A passive. What it does can set off others, in a chain of `BATTLE.longestChain` at most. */
export interface Effect {
  on: Trigger;
  /** For `second`: only when the fight's clock is at a multiple of this. */
  everyMs?: number;
  chancePercent?: number;
  when?: Condition;
  unless?: Condition;
  do: readonly Action[];
  /** It is its owner's pairing, and is announced as such. */
  isPairing?: true;
  /** The id of the boss rule or the relic that it belongs to, by which it is announced. */
  origin?: string;
}

/** Takes a share off the damage that its owner suffers, or if it is negative, adds one. `aimed` is all but skills that hit the whole side. */
export interface Ward {
  against: 'all' | 'strikes' | 'aimed';
  percent: number;
  /** It holds only while its owner has this status, or lacks that one, or from this moment of the fight. */
  with?: StatusId;
  without?: StatusId;
  afterMs?: number;
  /** Or only while a hero of the front row is down. */
  frontDown?: true;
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
  /** Is done after whatever the skill does. */
  skillAdds?: readonly Action[];
}

export const STRATEGY_IDS = [
  'when_ready',
  'bosses_first',
  'ally_hurt',
  'pack',
  'opening',
  'wind_up',
  'after_ally',
] as const;
export type StrategyId = (typeof STRATEGY_IDS)[number];

/** The conditions that a player can put on a hero's skill. */
export const STRATEGIES: Record<StrategyId, Condition> = {
  when_ready: { if: 'always' },
  bosses_first: { if: 'boss' },
  ally_hurt: { if: 'ally_below', hpPercent: 50 },
  pack: { if: 'pack_above', hpPercent: 70 },
  opening: { if: 'no_boss_below', hpPercent: 50 },
  wind_up: { if: 'foe_has', status: 'winding' },
  after_ally: { if: 'self_has', status: 'cued' },
};

/** Bonuses add up within each of these, and multiply between them. */
export const SOURCE_KINDS = [
  'role',
  'stars',
  'talents',
  'gear',
  'story',
  'codex',
  'base',
  'boons',
  'vows',
  'relics',
  'incense',
  'tonics',
] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** These count for the whole party, whoever has them. */
export const PARTY_BONUSES: readonly BonusId[] = ['gold', 'bounty', 'exp', 'drop'];

/** These are points, not factors, so they add up between kinds of source too. */
export const POINT_BONUSES: readonly BonusId[] = ['defence', 'crit', 'critDamage', 'skill', 'sips', 'sipHeal'];
