import type { Action, StrategyId } from './effects';
import type { ElementId } from './elements';
import type { RoleId } from './roles';
import { IMMORTALS } from './roster/immortals';
import { PILGRIMS } from './roster/pilgrims';
import { WAYFARERS } from './roster/wayfarers';

/** From the lowest up. */
export const RARITY_IDS = ['common', 'rare', 'epic', 'legend'] as const;
export type RarityId = (typeof RARITY_IDS)[number];

export const RARITIES: Record<RarityId, { skillCooldownMs: number }> = {
  common: { skillCooldownMs: 15_000 },
  rare: { skillCooldownMs: 12_000 },
  epic: { skillCooldownMs: 10_000 },
  legend: { skillCooldownMs: 8_000 },
};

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
  /** The strategy that the hero joins with. */
  strategy: StrategyId;
  /** The stage whose first clearing brings the hero along; 0 for the leader, and none for one who must be recruited. */
  joinsAtStage?: number;
}

const ROSTER = { ...PILGRIMS, ...WAYFARERS, ...IMMORTALS };

export type HeroId = keyof typeof ROSTER;
export const HEROES: Record<HeroId, Hero> = ROSTER;
export const HERO_IDS = Object.keys(HEROES) as HeroId[];

export const LEADER: HeroId = 'wukong';
