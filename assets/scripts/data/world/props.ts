import type { Passage } from './terrain';

export interface Prop {
  /** The footprint, in tiles. The picture stands on its bottom edge and may rise far above it. */
  readonly width: number;
  readonly height: number;
  /** Left out, the prop leaves its tiles to their terrain. */
  readonly passage?: Passage;
  /** A column of the footprint that can be walked through, counted from 0. */
  readonly archway?: number;
  /** Lies on the ground, under whoever stands on it. */
  readonly isFlat?: boolean;
  /** How far its light reaches in the dark. */
  readonly lightTiles?: number;
  /** Its light is a pearl's or a ghost's, not a flame's. */
  readonly isCold?: boolean;
}

const solid = (width = 1, height = 1): Prop => ({ width, height, passage: 'solid' });
const lit = (lightTiles: number, prop = solid()): Prop => ({ ...prop, lightTiles });
const cold = (prop: Prop): Prop => ({ ...prop, isCold: true });
const LOW: Prop = { width: 1, height: 1, passage: 'jump' };
const SOFT: Prop = { width: 1, height: 1 };
const FLAT: Prop = { ...SOFT, isFlat: true };

const COMMON_PROPS = {
  cottage: lit(2, solid(3, 2)),
  house: lit(2, solid(3, 2)),
  snow_house: lit(2, solid(3, 2)),
  stilt_house: lit(2, solid(3, 2)),
  manor: lit(3, solid(5, 2)),
  shop: lit(2, solid(3, 2)),
  inn: lit(3, solid(4, 2)),
  smithy: lit(2, solid(3, 2)),
  temple: lit(3, solid(5, 2)),
  pagoda: solid(2, 2),
  shrine: lit(2),
  temple_gate: { ...solid(3, 1), archway: 1 },
  cave_mouth: { ...solid(3, 1), archway: 1 },
  well: solid(),
  stall: solid(2, 1),
  cart: solid(2, 1),
  boat: solid(2, 1),
  lantern: lit(3),
  stone_lantern: lit(2),
  fence: LOW,
  washing_line: solid(2, 1),
  fish_rack: solid(2, 1),
  haystack: solid(),
  jars: solid(),
  crates: solid(),
  table: solid(),
  hens: SOFT,
  scarecrow: solid(),
  signpost: solid(),
  stele: solid(),
  grave: solid(),
  stone_lion: solid(),

  tree: solid(),
  peach_tree: solid(),
  willow: solid(),
  maple: solid(),
  pine: solid(),
  snow_pine: solid(),
  dead_tree: solid(),
  bamboo: solid(),
  bush: solid(),
  rock: solid(),
  snow_rock: solid(),
  lava_rock: lit(1.5),
  log: LOW,
  flowers: SOFT,
  reeds: SOFT,
  mushrooms: cold(lit(1.5, SOFT)),
  lotus: FLAT,

  pillar: solid(),
  brazier: lit(3),
  ghost_fire: cold(lit(3)),
  statue: solid(),
  altar: lit(2, solid(2, 1)),
  bell: solid(),
  stalagmite: solid(),
  bones: FLAT,
  skull_pile: solid(),
  coffin: solid(2, 1),
  coral: solid(),
  clam: cold(lit(2.5)),
  chest: solid(),
  chest_open: solid(),
  door: solid(),
  teleport: cold(lit(2, FLAT)),
  stairs_up: FLAT,
  stairs_down: FLAT,

  timber: solid(),
  charred_timber: solid(),
  snow_timber: solid(),
  timber_spent: solid(),
  stone: solid(),
  stone_spent: solid(),
  iron: solid(),
  iron_spent: solid(),
  crystal: cold(lit(2)),
  crystal_spent: solid(),
  berries: solid(),
  berries_spent: solid(),
  mushroom_log: solid(),
  mushroom_log_spent: solid(),
  fire_pepper: solid(),
  fire_pepper_spent: solid(),
  snow_lotus: solid(),
  snow_lotus_spent: solid(),
} as const;

/** Those of the story's second book, which have a sheet of their own. */
export const FAR_PROPS = {
  palace: lit(3, solid(5, 2)),
  water_tower: solid(3, 2),
  water_cart: solid(2, 1),
  cabinet: solid(),
  cauldron: lit(2),
  monk_aloft: solid(),
  taoist_aloft: solid(),
  altar_rain: solid(),
  altar_sun: solid(),
  altar_frost: solid(),
  raft: { ...FLAT, passage: 'walk' },
  raft_sunk: FLAT,
  spout: SOFT,
  spout_running: SOFT,
  spout_frozen: solid(),
  furnace: lit(3),
  painted_peak: solid(2, 1),
  painted_tree: solid(),
  cloth_falls: { ...solid(3, 1), archway: 1 },
  mirror: solid(),
  pigeonholes: solid(),
  seal: FLAT,
} as const;

export const PROPS = { ...COMMON_PROPS, ...FAR_PROPS };

export type PropId = keyof typeof PROPS;
