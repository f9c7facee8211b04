// 东归: the road east. Nine legs walk the regions back to Chang'an, and five more see Wukong home.
import type { RegionId } from '../regions';
import type { LightId } from './lights';

/** Ninety stages, with the scenery, foes and loot of one region of the way west. */
export interface Leg {
  region: RegionId;
  /** Whether it meets the region's chapters last to first. */
  backwards: boolean;
  light: LightId;
  /** How many rules each of its bosses draws. */
  rules: number;
}

const TABLE = {
  descent: { region: 'vulture_peak', backwards: true, light: 'dusk', rules: 2 },
  harvest: { region: 'bottomless_cave', backwards: true, light: 'autumn', rules: 2 },
  empty_city: { region: 'lion_camel', backwards: true, light: 'moon', rules: 2 },
  red_leaves: { region: 'thorn_ridge', backwards: true, light: 'autumn', rules: 2 },
  cold_ashes: { region: 'flaming_mountain', backwards: true, light: 'rain', rules: 3 },
  thin_ice: { region: 'heaven_river', backwards: true, light: 'dawn', rules: 3 },
  new_year: { region: 'lotus_caves', backwards: true, light: 'snow', rules: 3 },
  still_sands: { region: 'flowing_sands', backwards: true, light: 'moon', rules: 3 },
  changan: { region: 'tang_frontier', backwards: true, light: 'spring', rules: 3 },
  farewells: { region: 'thorn_ridge', backwards: false, light: 'rain', rules: 3 },
  shore: { region: 'flowing_sands', backwards: false, light: 'dawn', rules: 3 },
  eastern_sea: { region: 'heaven_river', backwards: false, light: 'moon', rules: 4 },
  aolai: { region: 'lotus_caves', backwards: false, light: 'dusk', rules: 4 },
  home: { region: 'vulture_peak', backwards: false, light: 'spring', rules: 4 },
} as const;

export type LegId = keyof typeof TABLE;
export const LEGS: Record<LegId, Leg> = TABLE;
/** In the order of the road. */
export const LEG_IDS = Object.keys(LEGS) as LegId[];

export const CHAPTERS_OF_A_LEG = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type EastLevelId = `${LegId}_${(typeof CHAPTERS_OF_A_LEG)[number]}`;
