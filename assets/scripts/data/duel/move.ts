export const AILMENTS = ['poison', 'stun', 'weak', 'exposed', 'slow', 'silence'] as const;
export const CONDITION_IDS = [...AILMENTS, 'might', 'guard', 'taunt'] as const;
/** A status in a story battle. It lasts for so many of its bearer's turns. */
export type ConditionId = (typeof CONDITION_IDS)[number];

/** Chiefs and bosses shrug these off, so that everyone always gets one turn between a warning and its blow. */
export const HINDRANCES: readonly ConditionId[] = ['stun', 'slow'];

export const BELL_IDS = ['fire_bell', 'smoke_bell', 'sand_bell'] as const;
export type BellId = (typeof BELL_IDS)[number];

/** From the side of whoever makes the move. */
export type Aim = 'foe' | 'foes' | 'ally' | 'allies' | 'fallen' | 'self';

export type MoveEffect =
  /** With `percent`, only that share of a plain attack. */
  | { kind: 'blow'; percent?: number }
  /** One that `pierces` is not lessened by a guard. */
  | { kind: 'skill'; powerPercent: number; hits?: number; drains?: boolean; pierces?: boolean }
  /** Defence does not count. */
  | { kind: 'blast'; damage: number; hits: number }
  | { kind: 'heal'; hpPercent: number }
  | { kind: 'mend'; hp: number }
  | { kind: 'refresh'; mp: number }
  | { kind: 'cure' }
  | { kind: 'condition'; condition: ConditionId; turns: number }
  /** Each hit cracks one layer, and does little else. */
  | { kind: 'shell'; layers: number }
  /** Hides among doubles. Only for a foe that fights alone. */
  | { kind: 'disguise' }
  /** Picks a bell by luck. It is rung in place of the foe's next move. */
  | { kind: 'unplug' };

export interface Move {
  aim: Aim;
  do: readonly MoveEffect[];
  mp?: number;
  /** Finds a disguised foe, whichever double it is aimed at. */
  seesThrough?: boolean;
  /** Stops this bell while it is unplugged, whomever the move is aimed at. */
  quells?: BellId;
  /** The move uses this up. Without it, the foe makes a plain attack instead. */
  spends?: 'shell' | 'disguise' | 'bell';
}

/** Checks a table's rows, and keeps its ids as literal types. */
export const moves = <Id extends string>(rows: Record<Id, Move>): Record<Id, Move> => rows;

export const lasting = (condition: ConditionId, turns: number): MoveEffect => ({ kind: 'condition', condition, turns });
export const power = (powerPercent: number, hits = 1): MoveEffect => ({ kind: 'skill', powerPercent, hits });
