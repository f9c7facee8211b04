import type { EnemyId } from '../enemies';
import type { RegionId } from '../regions';
import type { DuelStats } from './pilgrims';
import type { RemedyId } from './remedies';
import type { TrickId } from './tricks';

/** Whom a foe goes for when it cannot finish anyone off. */
export type Prey = 'anyone' | 'wounded' | 'strongest' | 'healer';

/**
 * A rule that holds for a boss's whole battle. With `spare_heads`, whoever stands on its side raises the fallen. With
 * `six_ears`, it turns back any move that it has lately heard.
 */
export type Gift = 'spare_heads' | 'six_ears';

export interface Foe {
  /** Where the road keeps its picture. Without one, it is the story's own, in `duel/foes`. */
  region?: RegionId;
  /** A chief or a boss is drawn larger, and cannot be stunned or slowed. */
  rank?: 'chief' | 'boss';
  stats: DuelStats;
  exp: number;
  prey: Prey;
  /** Its turns, over and over. */
  pattern: readonly (TrickId | 'attack')[];
  gift?: Gift;
  drop?: readonly [remedy: RemedyId, chancePercent: number];
}

export function stats(hp: number, attack: number, defence: number, speed: number): DuelStats {
  return { hp, mp: 0, attack, defence, speed };
}

export function ownFoes<Id extends string>(rows: Record<Id, Foe>): Record<Id, Foe> {
  return rows;
}

export function foes<Id extends EnemyId>(region: RegionId, rows: Record<Id, Foe>): Record<Id, Foe> {
  const placed = {} as Record<Id, Foe>;
  for (const id of Object.keys(rows) as Id[]) placed[id] = { ...rows[id], region };
  return placed;
}
