import { SECOND_MS } from './tuning';

/** What an encounter may change about a fight. It names only what differs from `USUAL_RULES`. */
export interface FightRules {
  /** How long everyone may be down before it is a loss. */
  readonly wipeMs: number;
  /** No skill is cast sooner than this, so that the enemy is seen before it is hit. */
  readonly windUpMs: number;
  /** How many that were summoned can stand at once. */
  readonly mostMinions: number;
  /** The leader starts with a full gourd, whatever he has drunk before. */
  readonly fillsGourd: boolean;
  /** Whether the leader's motley can turn a boss into a sheep. */
  readonly bossCanBeSheep: boolean;
}

export const USUAL_RULES: FightRules = {
  wipeMs: 3 * SECOND_MS,
  windUpMs: 500,
  mostMinions: 2,
  fillsGourd: false,
  bossCanBeSheep: false,
};

/** The fights that the party can break off the road for. */
export const BOUT_KINDS = ['breakthrough', 'second_fight'] as const;
export type BoutKind = (typeof BOUT_KINDS)[number];
