// Variety that stays put: the same tile and purpose always draw the same number.
import crc32 from 'crc-32';
import type { Tile } from '../../rules/world';

/** From 0 up to, but not including, `count`. */
export function scatter({ x, y }: Tile, purpose: string, count: number): number {
  // A checksum alone is linear, and would lay its draws out in stripes.
  const sum = crc32.str(`${purpose} ${x} ${y}`);
  return (Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) >>> 12) % count;
}

/** From `-most` to `most`. */
export function jitter(tile: Tile, purpose: string, most: number): number {
  return scatter(tile, purpose, 2 * most + 1) - most;
}
