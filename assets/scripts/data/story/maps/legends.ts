// What the characters of the maps stand for. Small letters are left free for each map's spots.
import type { Legend } from '../../world/plan';
import { WATERWORKS } from '../mazes';

export const TOWN: Legend = {
  '=': 'road',
  '+': 'flagstone',
  '"': 'field',
  ',': 'tall_grass',
  '~': 'water',
  '-': 'shallows',
  '%': 'bridge',
  _: 'ice',
  '#': 'town_wall',
  '&': 'thicket',
  '^': 'cliff',
  A: { prop: 'cart' },
  B: { terrain: 'water', prop: 'boat' },
  C: { prop: 'cottage' },
  D: { prop: 'table' },
  E: { prop: 'temple' },
  F: { prop: 'fence' },
  H: { prop: 'house' },
  I: { prop: 'inn' },
  J: { prop: 'jars' },
  K: { prop: 'stall' },
  L: { prop: 'lantern' },
  M: { prop: 'manor' },
  N: { prop: 'stone_lantern' },
  O: { prop: 'willow' },
  P: { prop: 'pagoda' },
  Q: { prop: 'haystack' },
  R: { prop: 'fish_rack' },
  S: { prop: 'shop' },
  T: { prop: 'tree' },
  U: { prop: 'peach_tree' },
  V: { prop: 'cave_mouth' },
  W: { prop: 'washing_line' },
  X: { prop: 'crates' },
  Y: { prop: 'smithy' },
  Z: { prop: 'stilt_house' },
  0: { prop: 'rock' },
  1: { prop: 'hens' },
  2: { terrain: 'field', prop: 'scarecrow' },
  3: { prop: 'grave' },
  4: { prop: 'stone_lion' },
  5: { prop: 'maple' },
  6: { prop: 'pine' },
  7: { prop: 'snow_pine' },
  8: { prop: 'dead_tree' },
  9: { prop: 'bamboo' },
  '*': { prop: 'flowers' },
  '!': { prop: 'reeds' },
  $: { prop: 'coffin' },
  '?': { prop: 'snow_rock' },
  ';': { prop: 'ghost_fire' },
  '/': { terrain: 'water', prop: 'lotus' },
  '(': { terrain: 'flagstone', prop: 'table' },
  ')': { terrain: 'flagstone', prop: 'stall' },
  '[': { terrain: 'flagstone', prop: 'jars' },
  '<': { terrain: 'flagstone', prop: 'well' },
};

const UNDERGROUND: Legend = {
  '=': 'carpet',
  '~': 'water',
  '-': 'shallows',
  ':': 'chasm',
  '%': 'bridge',
  A: { prop: 'stalagmite' },
  D: { prop: 'table' },
  J: { prop: 'jars' },
  P: { prop: 'pillar' },
  X: { prop: 'crates' },
};

export const CAVE: Legend = {
  ...UNDERGROUND,
  '.': 'cave_floor',
  '#': 'cave_wall',
  B: { prop: 'brazier' },
  0: { prop: 'rock' },
  '*': { prop: 'mushrooms' },
};

export const OSSUARY: Legend = {
  ...UNDERGROUND,
  '.': 'bone_floor',
  '#': 'bone_wall',
  K: { prop: 'skull_pile' },
  U: { prop: 'altar' },
  W: { prop: 'washing_line' },
  1: { prop: 'bones' },
  $: { prop: 'coffin' },
  ';': { prop: 'ghost_fire' },
};

export const PALACE: Legend = {
  ...UNDERGROUND,
  '.': 'palace_floor',
  '#': 'palace_wall',
  _: 'sand',
  C: { prop: 'clam' },
  E: { terrain: 'carpet', prop: 'table' },
  O: { terrain: 'sand', prop: 'reeds' },
  Q: { terrain: 'sand', prop: 'coral' },
  2: { terrain: 'shallows', prop: 'lotus' },
  '/': { terrain: 'water', prop: 'lotus' },
};

/** The second book's towns. */
export const KINGDOM: Legend = {
  ...TOWN,
  A: { prop: 'water_cart' },
  G: { prop: 'palace' },
  P: { prop: 'water_tower' },
  _: 'dry_bed',
};

/** Its waterworks are in `mazes.ts`, and are dry here. */
export const TOWER: Legend = {
  ...UNDERGROUND,
  ...WATERWORKS.dry,
  '.': 'temple_floor',
  '#': 'temple_wall',
  A: { prop: 'water_cart' },
  B: { prop: 'brazier' },
  S: { prop: 'statue' },
};

export const DUNES: Legend = {
  ...UNDERGROUND,
  '.': 'ash',
  '#': 'basalt',
  _: 'drift',
  B: { prop: 'brazier' },
  F: { terrain: 'drift', prop: 'furnace' },
  W: { prop: 'washing_line' },
  0: { terrain: 'drift', prop: 'lava_rock' },
  8: { prop: 'dead_tree' },
};

export const STAGE_SET: Legend = {
  ...CAVE,
  G: { prop: 'painted_peak' },
  M: { prop: 'mirror' },
  T: { prop: 'painted_tree' },
  W: { prop: 'washing_line' },
  H: { prop: 'pigeonholes' },
  '@': { prop: 'seal', mark: 'seal' },
  '>': { mark: 'double' },
};
