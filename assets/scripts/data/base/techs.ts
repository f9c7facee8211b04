import type { Stack } from '../items';
import { stacks } from './stacks';

/** Each branch from its root: a technology needs the one before it. */
export const BRANCHES = [
  ['knapping', 'smelting', 'ironwork', 'crystal_cutting', 'star_forging'],
  ['cookery', 'brewing', 'alchemy', 'cellaring', 'banquets'],
  ['watchkeeping', 'carrying_poles', 'straw_beds', 'fire_arrows', 'ledgers'],
] as const;

/** These follow no branch. Each takes the best workbench, this best stage on the road, and an overlord's trophy. */
export const LATE_TECHS = {
  caravans: 225,
  drilling: 315,
  pagoda_raising: 420,
  earth_shrinking: 510,
  rainmaking: 585,
  war_drums: 680,
  ice_roads: 785,
} as const;

export type LateTechId = keyof typeof LATE_TECHS;
export const LATE_TECH_IDS = Object.keys(LATE_TECHS) as LateTechId[];

export type TechId = (typeof BRANCHES)[number][number] | LateTechId;
export const TECH_IDS = ([] as TechId[]).concat(...BRANCHES, LATE_TECH_IDS);

/** The workbench's level that each step along a branch needs. */
export const BENCH_LEVELS = [1, 1, 2, 2, 3] as const;

/** What a technology opens is named by the rows of buildings, crafts and jobs; what it improves is in `rates.ts`. */
export const TECH_COSTS: Record<TechId, readonly Stack[]> = {
  knapping: stacks({ wood: 6, stone: 10 }),
  smelting: stacks({ stone: 30, iron: 6 }),
  ironwork: stacks({ wood: 40, iron_ingot: 6 }),
  crystal_cutting: stacks({ iron_ingot: 12, crystal: 3 }),
  star_forging: stacks({ iron_ingot: 60, crystal: 20 }),
  cookery: stacks({ wood: 8, berries: 6 }),
  brewing: stacks({ wood: 30, millet: 30 }),
  alchemy: stacks({ spirit_herb: 20, new_wine: 3 }),
  cellaring: stacks({ stone: 200, new_wine: 20 }),
  banquets: stacks({ millet: 300, steamed_bun: 20 }),
  watchkeeping: stacks({ wood: 20, stone: 10 }),
  carrying_poles: stacks({ wood: 80 }),
  straw_beds: stacks({ wood: 80, millet: 120 }),
  fire_arrows: stacks({ wood: 200, new_wine: 10 }),
  ledgers: stacks({ wood: 500, crystal: 10 }),
  // The pagoda takes all that it can, so those after it ask mostly for other things.
  caravans: stacks({ wood: 2000, iron: 1000, golden_sheaf: 1 }),
  drilling: stacks({ spirit_herb: 2500, beast_sinew: 500, golden_sheaf: 1 }),
  pagoda_raising: stacks({ stone: 4000, iron_ingot: 1000, banyan_blossom: 1 }),
  earth_shrinking: stacks({ iron: 2500, millet: 2000, banyan_blossom: 1 }),
  rainmaking: stacks({ millet: 3000, cloud_silk: 150, steel_heart: 1 }),
  war_drums: stacks({ wood: 4000, beast_sinew: 800, steel_heart: 1 }),
  ice_roads: stacks({ stone: 4500, iron: 3000, ancient_ice: 2 }),
};
