import type { Action, StrategyId } from '../effects';
import type { ElementId } from '../elements';
import type { RoleId } from '../roles';

/** From the lowest up. */
export const RARITY_IDS = ['common', 'rare', 'epic', 'legend'] as const;
export type RarityId = (typeof RARITY_IDS)[number];

/** The three values that training raises. */
export interface TrainedStats {
  attack: number;
  hp: number;
  skillPower: number;
}

export interface Hero {
  rarity: RarityId;
  element: ElementId;
  role: RoleId;
  /** At training level 1. */
  base: TrainedStats;
  defence: number;
  /** Strikes a second. */
  attackSpeed: number;
  skill: readonly Action[];
  /** What the skill gains at each of `SKILL_STARS`. The leader has no stars. */
  stars: readonly Action[];
  /** The strategy that the hero joins with. */
  strategy: StrategyId;
  /** The stage whose first clearing brings the hero along; 0 for the leader, and none for one who must be recruited. */
  joinsAtStage?: number;
}

/** Checks each row against `Hero`, and keeps the ids as a type. */
export function roster<Id extends string>(rows: Record<Id, Hero>): Record<Id, Hero> {
  return rows;
}
