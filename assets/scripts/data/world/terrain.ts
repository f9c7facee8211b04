/** A way of crossing a tile. A traveller has a list of them: one who flies has them all. */
export type Way = 'walk' | 'jump' | 'swim' | 'climb' | 'glide';

/** What crossing a tile takes. Nothing crosses a solid one. */
export type Passage = Way | 'solid';

export const ON_FOOT: readonly Way[] = ['walk'];

/** In painting order: where two terrains meet, the later one's edge lies over the earlier one. */
export const TERRAINS = {
  grass: 'walk',
  lawn: 'walk',
  moss: 'walk',
  ash: 'walk',
  snow: 'walk',
  cave_floor: 'walk',
  temple_floor: 'walk',
  bone_floor: 'walk',
  palace_floor: 'walk',
  sand: 'walk',
  dry_bed: 'walk',
  drift: 'walk',
  tall_grass: 'walk',
  road: 'walk',
  field: 'walk',
  flagstone: 'walk',
  carpet: 'walk',
  ice: 'walk',
  shallows: 'walk',
  water: 'swim',
  lava: 'glide',
  ditch: 'jump',
  chasm: 'glide',
  bridge: 'walk',
  ledge: 'jump',
  cliff: 'climb',
  basalt: 'climb',
  snow_cliff: 'climb',
  thicket: 'solid',
  town_wall: 'solid',
  cave_wall: 'solid',
  temple_wall: 'solid',
  bone_wall: 'solid',
  palace_wall: 'solid',
} as const;

export type TerrainId = keyof typeof TERRAINS;
