import { IMMORTALS } from './roster/immortals';
import { PILGRIMS } from './roster/pilgrims';
import type { Hero, RarityId } from './roster/roster';
import { WAYFARERS } from './roster/wayfarers';

export { RARITY_IDS } from './roster/roster';
export type { RarityId, TrainedStats } from './roster/roster';

export const RARITIES: Record<RarityId, { skillCooldownMs: number }> = {
  common: { skillCooldownMs: 15_000 },
  rare: { skillCooldownMs: 12_000 },
  epic: { skillCooldownMs: 10_000 },
  legend: { skillCooldownMs: 8_000 },
};

const ROSTER = { ...PILGRIMS, ...WAYFARERS, ...IMMORTALS };

export type HeroId = keyof typeof ROSTER;
export const HEROES: Record<HeroId, Hero> = ROSTER;
export const HERO_IDS = Object.keys(HEROES) as HeroId[];

export const LEADER: HeroId = 'wukong';
