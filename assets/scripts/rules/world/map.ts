import type { MapPlan, Spot } from '../../data/world/plan';
import { PROPS, type PropId } from '../../data/world/props';
import { TERRAINS, type Passage, type TerrainId } from '../../data/world/terrain';
import { stepsBetween, tilesOf, type Tile } from './tiles';

export interface PlacedProp extends Tile {
  readonly id: PropId;
  readonly width: number;
  readonly height: number;
}

/** A plan, read. Its lists of tiles run row by row: see `indexOf`. */
export interface WorldMap {
  readonly width: number;
  readonly height: number;
  readonly terrain: readonly TerrainId[];
  readonly passages: readonly Passage[];
  readonly props: readonly PlacedProp[];
  /** Each mark's tiles, in reading order. A prop's mark is on its top left tile only. */
  readonly marks: ReadonlyMap<string, readonly Tile[]>;
}

const maps = new Map<MapPlan, WorldMap>();

/** Reads a plan, the first time that it is asked for. Throws on a mistake in it, and says where. */
export function mapOf(plan: MapPlan): WorldMap {
  let map = maps.get(plan);
  if (!map) {
    map = read(plan);
    maps.set(plan, map);
  }
  return map;
}

/** False for anything but the whole numbers of a tile on the map. */
export function isOnMap(map: WorldMap, { x, y }: Tile): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < map.width && y < map.height;
}

export function indexOf(map: WorldMap, tile: Tile): number {
  return tile.y * map.width + tile.x;
}

export function passageAt(map: WorldMap, tile: Tile): Passage {
  return isOnMap(map, tile) ? map.passages[indexOf(map, tile)] : 'solid';
}

export function propAt(map: WorldMap, tile: Tile): PlacedProp | undefined {
  return map.props.find((prop) => stepsBetween(tile, prop) === 0);
}

/** The first tile with this mark. */
export function markOf(map: WorldMap, mark: string): Tile {
  const tiles = map.marks.get(mark);
  if (!tiles) throw new Error(`The map has no mark "${mark}"`);
  return tiles[0];
}

function spotAt({ legend, rows }: MapPlan, { x, y }: Tile): Spot {
  const entry = legend[rows[y][x]];
  if (!entry) throw new Error(`The legend lacks "${rows[y][x]}", in column ${x} of row ${y}`);
  return typeof entry === 'string' ? { terrain: entry } : entry;
}

function read(plan: MapPlan): WorldMap {
  const [width, height] = [plan.rows[0].length, plan.rows.length];
  const ragged = plan.rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) throw new Error(`Row ${ragged} has ${plan.rows[ragged].length} tiles, not ${width}`);

  const tiles = tilesOf({ x: 0, y: 0, width, height });
  const terrain = tiles.map((tile) => spotAt(plan, tile).terrain ?? plan.ground);
  const passages = terrain.map((id): Passage => TERRAINS[id]);
  const props: PlacedProp[] = [];
  const marks = new Map<string, Tile[]>();
  const map = { width, height, terrain, passages, props, marks };
  const covering: PropId[] = [];

  for (const tile of tiles) {
    const { prop: id, mark } = spotAt(plan, tile);
    if (id && covering[indexOf(map, tile)] === id) continue;
    if (mark) marks.set(mark, [...(marks.get(mark) ?? []), tile]);
    if (!id) continue;

    const { passage, archway } = PROPS[id];
    const prop = { ...tile, id, width: PROPS[id].width, height: PROPS[id].height };
    props.push(prop);
    for (const under of tilesOf(prop)) {
      const index = indexOf(map, under);
      if (!isOnMap(map, under) || covering[index]) {
        throw new Error(`The ${id} in column ${tile.x} of row ${tile.y} has no room`);
      }
      covering[index] = id;
      if (passage && under.x - tile.x !== archway) passages[index] = passage;
    }
  }
  return map;
}
