import * as v from 'valibot';
import { whole } from '../core';

/** A column and a row, from the map's top left. Between two tiles, they are fractions. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of tiles, from its top left. A plain tile is an area of one. */
export interface Area extends Tile {
  readonly width?: number;
  readonly height?: number;
}

export const DIRECTIONS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Readonly<Record<Direction, Tile>> = {
  e: { x: 1, y: 0 },
  se: { x: 1, y: 1 },
  s: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: -1, y: -1 },
  n: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
};

const LAST_COORDINATE = 255;
const coordinate = v.pipe(whole, v.maxValue(LAST_COORDINATE));
export const tileSchema = v.object({ x: coordinate, y: coordinate });

export function isSameTile(a: Tile, b: Tile): boolean {
  return a.x === b.x && a.y === b.y;
}

export function neighbour(tile: Tile, direction: Direction): Tile {
  return { x: tile.x + STEPS[direction].x, y: tile.y + STEPS[direction].y };
}

/** The way that one would set off from `from`. Undefined if already there. */
export function directionTo(from: Tile, to: Tile): Direction | undefined {
  const step = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  return DIRECTIONS.find((direction) => isSameTile(STEPS[direction], step));
}

/** A king's moves from a tile to the nearest tile of an area: 0 inside it, 1 beside it or at its corner. */
export function stepsBetween(tile: Tile, { x, y, width = 1, height = 1 }: Area): number {
  return Math.max(0, x - tile.x, tile.x - (x + width - 1), y - tile.y, tile.y - (y + height - 1));
}

export function tilesOf({ x, y, width = 1, height = 1 }: Area): Tile[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

/** The ring of tiles round an area. Some may be off the map. */
export function tilesAround(area: Area): Tile[] {
  const { x, y, width = 1, height = 1 } = area;
  const outline = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  return tilesOf(outline).filter((tile) => stepsBetween(tile, area) === 1);
}
