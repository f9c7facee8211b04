import { ON_FOOT, type Way } from '../../data/world/terrain';
import { indexOf, isOnMap, type WorldMap } from './map';
import { DIRECTIONS, neighbour, STEPS, tilesOf, type Area, type Direction, type Tile } from './tiles';

/** A map as one kind of traveller finds it. It never changes, so it remembers its paths. It is not saved. */
export interface Ground {
  readonly map: WorldMap;
  /** For each tile, 0 if it is closed, or else a number that it shares with every tile that can be reached from it. */
  readonly zones: readonly number[];
  readonly paths: Map<number, readonly Tile[] | undefined>;
}

const CLOSED = 0;
const UNVISITED = -1;
const GROUNDS_KEPT_PER_MAP = 16;

const grounds = new Map<WorldMap, Map<string, Ground>>();

/** The same arguments give the same object, with its paths. In a hot loop, hold on to it: the look-up builds a key. */
export function groundOf(map: WorldMap, ways = ON_FOOT, blocked: readonly Area[] = []): Ground {
  const kept = grounds.get(map) ?? new Map<string, Ground>();
  const key = `${ways.join()} ${blocked.map(({ x, y, width, height }) => `${x},${y},${width},${height}`).join(' ')}`;
  let ground = kept.get(key);
  if (!ground) {
    if (kept.size >= GROUNDS_KEPT_PER_MAP) kept.clear();
    ground = { map, zones: findZones(map, ways, blocked), paths: new Map() };
    grounds.set(map, kept.set(key, ground));
  }
  return ground;
}

export function isOpen(ground: Ground, tile: Tile): boolean {
  return zoneOf(ground, tile) !== CLOSED;
}

export function canReach(ground: Ground, from: Tile, to: Tile): boolean {
  return isOpen(ground, from) && zoneOf(ground, from) === zoneOf(ground, to);
}

/** A diagonal step needs both of the tiles that it passes between, so that nobody cuts a corner. */
export function canStep(ground: Ground, from: Tile, direction: Direction): boolean {
  const to = neighbour(from, direction);
  if (!isOpen(ground, to)) return false;
  const { x, y } = STEPS[direction];
  return x === 0 || y === 0 || (isOpen(ground, { x: to.x, y: from.y }) && isOpen(ground, { x: from.x, y: to.y }));
}

/** The direction itself if it is open, or else one 45° off, so that a stick slides along walls. */
export function slide(ground: Ground, from: Tile, direction: Direction): Direction | undefined {
  const at = DIRECTIONS.indexOf(direction);
  const turns = [0, 1, DIRECTIONS.length - 1].map((turn) => DIRECTIONS[(at + turn) % DIRECTIONS.length]);
  return turns.find((turned) => canStep(ground, from, turned));
}

function zoneOf({ map, zones }: Ground, tile: Tile): number {
  return isOnMap(map, tile) ? zones[indexOf(map, tile)] : CLOSED;
}

/** A flood fill. With no corner cutting, four directions reach all that eight do. */
function findZones(map: WorldMap, ways: readonly Way[], blocked: readonly Area[]): number[] {
  const zones = map.passages.map((passage): number => (ways.some((way) => way === passage) ? UNVISITED : CLOSED));
  for (const area of blocked) {
    for (const tile of tilesOf(area)) if (isOnMap(map, tile)) zones[indexOf(map, tile)] = CLOSED;
  }
  for (let seed = 0; seed < zones.length; seed++) {
    const pending = [seed];
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      if (zones[at] !== UNVISITED) continue;
      zones[at] = seed + 1;
      if (at % map.width > 0) pending.push(at - 1);
      if (at % map.width < map.width - 1) pending.push(at + 1);
      pending.push(at - map.width, at + map.width);
    }
  }
  return zones;
}
