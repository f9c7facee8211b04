import type { Stack } from '../items';

/** What brings a land's rare beast out, at the place that its map marks `haunt`. */
interface Haunt {
  /** The level at which it is met. */
  level: number;
  hours?: 'morning' | 'night';
  bait?: Stack;
  /** How long the player must keep still there. */
  stillMs: number;
}

const haunts = <Id extends string>(rows: Record<Id, Haunt>): Record<Id, Haunt> => rows;

export const HAUNTS = haunts({
  brocade_pheasant: { level: 8, hours: 'morning', bait: { item: 'millet', count: 10 }, stillMs: 2100 },
  dream_tapir: { level: 12, hours: 'night', stillMs: 14_000 },
  fire_rat: { level: 15, bait: { item: 'fire_pepper', count: 6 }, stillMs: 2100 },
  ice_silkworm: { level: 18, hours: 'night', bait: { item: 'snow_lotus', count: 4 }, stillMs: 7000 },
});

export type RareId = keyof typeof HAUNTS;
export const RARE_IDS = Object.keys(HAUNTS) as RareId[];

/** Once it has come out, it cannot be drawn again for this long. */
export const SHY_MS = 240_000;
