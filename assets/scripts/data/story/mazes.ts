// Each dungeon of the second book is a maze that changes as the party uses it.
import type { Legend } from '../world/plan';

export type MazeKind = 'water' | 'wind' | 'mirror';

export const WATERS = ['dry', 'flooded', 'frozen'] as const;
export type Water = (typeof WATERS)[number];

export type AltarId = 'rain' | 'sun' | 'frost';

/** What each altar makes of a floor's water. There is nothing to freeze until it has rained. */
export const ALTARS: Record<AltarId, Record<Water, Water>> = {
  rain: { dry: 'flooded', flooded: 'flooded', frozen: 'frozen' },
  sun: { dry: 'dry', flooded: 'dry', frozen: 'flooded' },
  frost: { dry: 'dry', flooded: 'frozen', frozen: 'frozen' },
};

/** A gully, a cistern, a raft, a spout over the floor, and a spout over a gully. */
export const WATERWORKS: Record<Water, Legend> = {
  dry: {
    _: 'dry_bed',
    ':': 'chasm',
    R: { terrain: 'chasm', prop: 'raft_sunk' },
    Y: { prop: 'spout' },
    V: { terrain: 'dry_bed', prop: 'spout' },
  },
  flooded: {
    _: 'water',
    ':': 'water',
    R: { terrain: 'water', prop: 'raft' },
    Y: { prop: 'spout_running' },
    V: { terrain: 'water', prop: 'spout_running' },
  },
  frozen: {
    _: 'ice',
    ':': 'ice',
    R: { terrain: 'ice', prop: 'raft' },
    Y: { prop: 'spout_frozen' },
    V: { terrain: 'ice', prop: 'spout_frozen' },
  },
};

/** Where it blows to, in the order in which a bell turns it. It starts as the first. */
export const WINDS = ['s', 'w', 'n', 'e'] as const;
export type Wind = (typeof WINDS)[number];

/** How far downwind a furnace throws its flame. */
export const FLAME_TILES = 2;
