import type { Stack } from '../items';
import type { BuildingId } from './buildings';
import { stacks, type Counts } from './stacks';
import type { TechId } from './techs';

/** What the player makes, at once. What beasts make, over time, is in `rates.ts`. */
interface Craft {
  cost: readonly Stack[];
  makes: number;
  /** Left out, it is made by hand. */
  at?: BuildingId;
  tech?: TechId;
}

const craft = (cost: Counts, makes = 1, at?: BuildingId, tech?: TechId): Craft => ({
  cost: stacks(cost),
  makes,
  at,
  tech,
});

/** By the item that is made. */
export const CRAFTS = {
  wicker_orb: craft({ wood: 2, stone: 1 }),
  wooden_axe: craft({ wood: 3 }),
  wooden_pick: craft({ wood: 4 }),
  knotted_club: craft({ wood: 5 }),
  berry_cake: craft({ berries: 4 }),

  stone_axe: craft({ wood: 5, stone: 8 }, 1, 'workbench', 'knapping'),
  stone_pick: craft({ wood: 5, stone: 10 }, 1, 'workbench', 'knapping'),
  flint_spear: craft({ wood: 10, stone: 8 }, 1, 'workbench', 'knapping'),
  iron_orb: craft({ wood: 3, iron: 2 }, 1, 'workbench', 'smelting'),
  iron_ingot: craft({ iron: 3, wood: 3 }, 1, 'smelter'),
  iron_axe: craft({ wood: 10, iron_ingot: 4 }, 1, 'workbench', 'ironwork'),
  iron_pick: craft({ wood: 10, iron_ingot: 5 }, 1, 'workbench', 'ironwork'),
  iron_glaive: craft({ wood: 15, iron_ingot: 8 }, 1, 'workbench', 'ironwork'),
  crystal_orb: craft({ iron_ingot: 1, crystal: 2 }, 2, 'workbench', 'crystal_cutting'),
  crystal_bow: craft({ wood: 40, iron_ingot: 10, crystal: 10 }, 1, 'workbench', 'crystal_cutting'),

  mushroom_skewer: craft({ mushroom: 2, wood: 1 }, 1, 'kitchen'),
  pepper_hotpot: craft({ fire_pepper: 2, mushroom: 2, millet: 2 }, 1, 'kitchen'),
  monkey_wine: craft({ new_wine: 12, berries: 30 }, 1, 'winery'),
  drunken_plum: craft({ new_wine: 40, snow_lotus: 3 }, 1, 'winery', 'cellaring'),
  thousand_day_wine: craft({ new_wine: 200, crystal: 20 }, 1, 'winery', 'cellaring'),
};

export type CraftId = keyof typeof CRAFTS;
export const CRAFT_IDS = Object.keys(CRAFTS) as CraftId[];
