import PF from 'pathfinding';
import { canReach, isOpen, type Ground } from './ground';
import { indexOf } from './map';
import { stepsBetween, tilesAround, tilesOf, type Area, type Tile } from './tiles';

/** The tiles to step on, in order, without the one that it starts from. Empty if there is no need to move. */
export type Path = readonly Tile[];

const PATHS_KEPT_PER_GROUND = 4096;

const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });

/** A shortest path, or undefined if there is none. It depends on the arguments alone, so it need not be saved. */
export function findPath(ground: Ground, from: Tile, to: Tile): Path | undefined {
  if (!canReach(ground, from, to)) return undefined;
  const { map, zones, paths } = ground;
  const key = indexOf(map, from) * zones.length + indexOf(map, to);
  if (!paths.has(key)) {
    if (paths.size >= PATHS_KEPT_PER_GROUND) paths.clear();
    paths.set(key, search(ground, from, to));
  }
  return paths.get(key);
}

/** A path that ends as soon as it is beside an area or at its corner: for talking, gathering and working. */
export function findPathBeside(ground: Ground, from: Tile, area: Area): Path | undefined {
  if (stepsBetween(from, area) === 1) return [];
  const side = nearest(from, tilesAround(area), (tile) => canReach(ground, from, tile));
  const path = side && findPath(ground, from, side);
  return path?.slice(0, path.findIndex((tile) => stepsBetween(tile, area) === 1) + 1);
}

export function canReachBeside(ground: Ground, from: Tile, area: Area): boolean {
  return tilesAround(area).some((tile) => canReach(ground, from, tile));
}

/** Where a tap on `wanted` leads: the tile nearest to it that can be reached. */
export function nearestReachable(ground: Ground, from: Tile, wanted: Tile): Tile | undefined {
  if (canReach(ground, from, wanted)) return wanted;
  return nearest(wanted, allTiles(ground), (tile) => canReach(ground, from, tile));
}

/** Where to put someone whose tile has closed under them. */
export function nearestOpen(ground: Ground, wanted: Tile): Tile | undefined {
  return nearest(wanted, allTiles(ground), (tile) => isOpen(ground, tile));
}

function allTiles({ map }: Ground): Tile[] {
  return tilesOf({ x: 0, y: 0, width: map.width, height: map.height });
}

/** As the crow flies. The earlier tile wins a tie. */
function nearest(to: Tile, tiles: readonly Tile[], accepts: (tile: Tile) => boolean): Tile | undefined {
  let best: Tile | undefined;
  let least = Infinity;
  for (const tile of tiles) {
    const squared = (tile.x - to.x) * (tile.x - to.x) + (tile.y - to.y) * (tile.y - to.y);
    if (squared < least && accepts(tile)) [best, least] = [tile, squared];
  }
  return best;
}

/** The finder writes on its grid, so each search has a new one. */
function search({ map, zones }: Ground, from: Tile, to: Tile): Path {
  const grid = new PF.Grid(map.width, map.height);
  zones.forEach((zone, at) => zone || grid.setWalkableAt(at % map.width, Math.floor(at / map.width), false));
  return finder
    .findPath(from.x, from.y, to.x, to.y, grid)
    .slice(1)
    .map(([x, y]) => ({ x, y }));
}
