import type { Place, Spot } from '../place';
import { BONE_CAVE_DEPTHS, BONE_CAVE_MOUTH, BONE_CAVE_STAGE } from './boneCave';
import { BELL_CAVE_HALL, BELL_CAVE_SLOPE } from './bellCave';
import { CART_SLOW } from './cartSlow';
import { CHEN_VILLAGE } from './chenVillage';
import { CLOUD_LADDER_DEN, CLOUD_LADDER_HALL } from './cloudLadder';
import { FALSE_MOUNTAIN } from './falseMountain';
import { GAO_VILLAGE } from './gaoVillage';
import { HOMEWAIT } from './homewait';
import { MIRROR_CAVE_FALLS, MIRROR_CAVE_GALLERY, MIRROR_CAVE_THRONE } from './mirrorCave';
import { RAIN_TOWER_LOFT, RAIN_TOWER_TOP, RAIN_TOWER_YARD } from './rainTower';
import { RIVER_PALACE_GATE, RIVER_PALACE_POOL, RIVER_PALACE_SCHOOL } from './riverPalace';
import { SCARLET_CITY } from './scarletCity';

const TABLE = {
  gao_village: GAO_VILLAGE,
  cloud_ladder_hall: CLOUD_LADDER_HALL,
  cloud_ladder_den: CLOUD_LADDER_DEN,
  homewait: HOMEWAIT,
  bone_cave_mouth: BONE_CAVE_MOUTH,
  bone_cave_stage: BONE_CAVE_STAGE,
  bone_cave_depths: BONE_CAVE_DEPTHS,
  chen_village: CHEN_VILLAGE,
  river_palace_gate: RIVER_PALACE_GATE,
  river_palace_school: RIVER_PALACE_SCHOOL,
  river_palace_pool: RIVER_PALACE_POOL,
  cart_slow: CART_SLOW,
  rain_tower_yard: RAIN_TOWER_YARD,
  rain_tower_loft: RAIN_TOWER_LOFT,
  rain_tower_top: RAIN_TOWER_TOP,
  scarlet_city: SCARLET_CITY,
  bell_cave_slope: BELL_CAVE_SLOPE,
  bell_cave_hall: BELL_CAVE_HALL,
  false_mountain: FALSE_MOUNTAIN,
  mirror_cave_falls: MIRROR_CAVE_FALLS,
  mirror_cave_gallery: MIRROR_CAVE_GALLERY,
  mirror_cave_throne: MIRROR_CAVE_THRONE,
};

export type PlaceId = keyof typeof TABLE;
export const PLACES: Record<PlaceId, Place> = TABLE;
export const PLACE_IDS = Object.keys(PLACES) as PlaceId[];

export type SpotId = { [Id in PlaceId]: keyof (typeof TABLE)[Id]['spots'] }[PlaceId];

export function spotsIn(place: PlaceId): SpotId[] {
  return Object.keys(PLACES[place].spots) as SpotId[];
}

export const SPOT_IDS = PLACE_IDS.flatMap(spotsIn);
export const SPOTS = {} as Record<SpotId, Spot & { place: PlaceId }>;
for (const place of PLACE_IDS) for (const id of spotsIn(place)) SPOTS[id] = { ...PLACES[place].spots[id], place };
