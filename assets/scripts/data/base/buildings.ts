import type { Stack } from '../items';
import { stacks, type Counts } from './stacks';
import type { TechId } from './techs';

export const TOP_LEVEL = 3;

interface BuildingKind {
  /** In tiles, with the door to the south. A quarter turn swaps them. */
  width: number;
  depth: number;
  /** How many a base may have. */
  most: number;
  tech?: TechId;
  /** Of building it, and then of each upgrade. */
  costs: readonly (readonly Stack[])[];
}

const costs = (...levels: [Counts, Counts, Counts]): Stack[][] => levels.map(stacks);

// prettier-ignore
const TABLE = {
  shelter: {
    width: 3, depth: 3, most: 1,
    costs: costs({ wood: 12, stone: 4 }, { wood: 120, stone: 80, essence: 1 }, { wood: 600, iron_ingot: 60, essence: 2 }),
  },
  workbench: {
    width: 2, depth: 1, most: 1,
    costs: costs({ wood: 10, stone: 4 }, { wood: 60, iron_ingot: 4 }, { iron_ingot: 30, crystal: 6 }),
  },
  lumber_yard: {
    width: 2, depth: 2, most: 2,
    costs: costs({ wood: 8, stone: 4 }, { wood: 60, stone: 40 }, { wood: 240, iron_ingot: 15 }),
  },
  field: {
    width: 3, depth: 2, most: 3,
    costs: costs({ wood: 8, berries: 3 }, { wood: 60, millet: 40 }, { stone: 200, spirit_herb: 40 }),
  },
  trough: {
    width: 2, depth: 1, most: 2,
    costs: costs({ stone: 8 }, { stone: 60, wood: 20 }, { stone: 200, iron_ingot: 8 }),
  },
  storage: {
    width: 2, depth: 2, most: 3,
    costs: costs({ wood: 24, stone: 10 }, { wood: 120, stone: 60 }, { wood: 400, iron_ingot: 20 }),
  },
  hut: {
    width: 2, depth: 2, most: 4,
    costs: costs({ wood: 20, stone: 6 }, { wood: 80, millet: 30 }, { wood: 240, stone: 120 }),
  },
  mine: {
    width: 2, depth: 2, most: 3, tech: 'knapping',
    costs: costs({ wood: 24, stone: 12 }, { wood: 100, iron_ingot: 4 }, { wood: 300, iron_ingot: 24 }),
  },
  smelter: {
    width: 2, depth: 2, most: 2, tech: 'smelting',
    costs: costs({ stone: 40, wood: 10 }, { stone: 160, iron_ingot: 8 }, { stone: 400, crystal: 8 }),
  },
  kitchen: {
    width: 2, depth: 2, most: 1, tech: 'cookery',
    costs: costs({ wood: 16, stone: 16 }, { stone: 100, iron_ingot: 4 }, { stone: 240, iron_ingot: 20 }),
  },
  winery: {
    width: 2, depth: 2, most: 1, tech: 'brewing',
    costs: costs({ wood: 60, stone: 30 }, { wood: 160, iron_ingot: 8 }, { wood: 400, crystal: 8 }),
  },
  pill_furnace: {
    width: 2, depth: 2, most: 2, tech: 'alchemy',
    costs: costs({ stone: 80, iron_ingot: 10 }, { iron_ingot: 40, crystal: 4 }, { iron_ingot: 120, crystal: 30 }),
  },
  tower: {
    width: 1, depth: 1, most: 4, tech: 'watchkeeping',
    costs: costs({ wood: 30, stone: 6 }, { wood: 100, iron_ingot: 4 }, { wood: 260, iron_ingot: 16 }),
  },
  wall: {
    width: 2, depth: 1, most: 8, tech: 'watchkeeping',
    costs: costs({ stone: 12 }, { stone: 60 }, { stone: 180, iron_ingot: 4 }),
  },
  caravan_post: {
    width: 2, depth: 2, most: 1, tech: 'caravans',
    costs: costs({ wood: 800, stone: 600 }, { wood: 2000, iron_ingot: 400 }, { wood: 4000, iron_ingot: 900, golden_sheaf: 1 }),
  },
  drill_yard: {
    width: 2, depth: 2, most: 1, tech: 'drilling',
    costs: costs({ wood: 1000, stone: 1000 }, { stone: 2500, beast_sinew: 400 }, { stone: 4000, iron_ingot: 800, golden_sheaf: 1 }),
  },
  pagoda: {
    width: 2, depth: 2, most: 1, tech: 'pagoda_raising',
    costs: costs({ stone: 2000, wood: 1000 }, { stone: 3500, crystal: 300 }, { stone: 4500, crystal: 600, banyan_blossom: 1 }),
  },
  rain_altar: {
    width: 2, depth: 2, most: 1, tech: 'rainmaking',
    costs: costs({ stone: 2500, cloud_silk: 100 }, { stone: 3500, crystal: 500 }, { iron_ingot: 1500, crystal: 800, steel_heart: 1 }),
  },
  drum_tower: {
    width: 2, depth: 2, most: 1, tech: 'war_drums',
    costs: costs({ wood: 2500, beast_sinew: 500 }, { wood: 3500, iron_ingot: 800 }, { wood: 4500, beast_sinew: 1000, steel_heart: 1 }),
  },
} as const;

export type BuildingId = keyof typeof TABLE;
export const BUILDINGS: Record<BuildingId, BuildingKind> = TABLE;
export const BUILDING_IDS = Object.keys(BUILDINGS) as BuildingId[];
