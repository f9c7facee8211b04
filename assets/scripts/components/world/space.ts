// Between tiles and the space of the map's node, whose origin is the map's top left and whose y runs upwards.
import { TILE } from '../../data/world/tiling';
import type { Tile, WorldMap } from '../../rules/world';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the camera sees. */
export interface Sight extends Point {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** How far past the north and south edges the camera goes, so that nobody is hidden under a screen's bars. */
const NORTH_MARGIN = 330;
const SOUTH_MARGIN = 220;
/** The same for the buttons down each side. */
const SIDE_MARGIN = 110;

export function centreOf({ x, y }: Tile): Point {
  return { x: (x + 0.5) * TILE, y: -(y + 0.5) * TILE };
}

export function tileAt({ x, y }: Point): Tile {
  return { x: Math.floor(x / TILE), y: Math.floor(-y / TILE) };
}

/** Centres on a tile as nearly as the map's edges allow. A narrow map is centred, and a short one hangs from the top. */
export function sightOf(map: WorldMap, focus: Tile, width: number, height: number): Sight {
  const { x, y } = centreOf(focus);
  const [halfWidth, halfHeight] = [width / 2, height / 2];
  return {
    x: within(x, halfWidth - SIDE_MARGIN, map.width * TILE + SIDE_MARGIN - halfWidth),
    y: Math.min(NORTH_MARGIN - halfHeight, Math.max(halfHeight - map.height * TILE - SOUTH_MARGIN, y)),
    halfWidth,
    halfHeight,
  };
}

/** Whether any of a picture that stands on `foot` shows. */
export function sees(sight: Sight, foot: Point, width: number, height: number): boolean {
  const isAcross = Math.abs(foot.x - sight.x) < sight.halfWidth + width / 2;
  return isAcross && Math.abs(foot.y + height / 2 - sight.y) < sight.halfHeight + height / 2;
}

function within(value: number, low: number, high: number): number {
  return low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value));
}
