// Which pictures make up the ground. A cell is named after the tile at its south-east corner.
import { MOODS, type FloorId } from '../../data/world/moods';
import { TERRAINS, type TerrainId } from '../../data/world/terrain';
import { FULL_SHAPE, SHAPE_VARIANTS, STREWN_VARIANTS, TILE } from '../../data/world/tiling';
import { indexOf, isOnMap, neighbour, STEPS, type Tile, type WorldMap } from '../../rules/world';
import { jitter, scatter } from './scatter';

export interface Piece {
  readonly name: string;
  readonly terrain: TerrainId;
  readonly isFlipped?: boolean;
  /** From the cell's centre, eastwards and southwards. */
  readonly shift?: Tile;
}

const PAINTING_ORDER = Object.keys(TERRAINS) as TerrainId[];
const STREWN_PERCENT = 48;
const STREWN_SHIFT = 12;
/** These are strewn tile by tile, up to their edges, on this percentage of their tiles. */
const STREWN_TO_THE_EDGE: Partial<Record<TerrainId, number>> = { thicket: 100, tall_grass: 100, road: 62 };
/** A bridge has a rail on each side that faces one of these. */
const SPANNED: readonly TerrainId[] = ['water', 'shallows', 'ice', 'lava', 'chasm', 'ditch'];

/** The commonest floor, which is laid under everything in one sprite. */
export function floorOf(map: WorldMap): FloorId {
  const count = (id: TerrainId): number => map.terrain.filter((each) => each === id).length;
  return (Object.keys(MOODS) as FloorId[]).reduce((best, id) => (count(id) > count(best) ? id : best));
}

/** From the bottom up. Each terrain runs on under those above it, so that no floor shows between two of them. */
export function terrainPieces(map: WorldMap, floor: FloorId, cell: Tile): Piece[] {
  const ranks = cornersOf(map, cell).map((id) => (id === floor ? -1 : PAINTING_ORDER.indexOf(id)));
  return ranks
    .filter((rank, at) => rank >= 0 && ranks.indexOf(rank) === at)
    .sort((a, b) => a - b)
    .map((rank) => {
      const shape = ranks.reduce((sum, other, at) => (other >= rank ? sum + (1 << at) : sum), 0);
      return edgePiece(PAINTING_ORDER[rank], shape, cell);
    });
}

/** What lies on the terrain, and may reach over other cells. */
export function loosePieces(map: WorldMap, cell: Tile): Piece[] {
  const terrain = terrainNear(map, cell);
  if (terrain === 'bridge') return rails(map, cell);
  const roll = scatter(cell, 'strewn', 100);
  const percent = STREWN_TO_THE_EDGE[terrain];
  if (percent) return roll < percent ? [strewnPiece(terrain, cell, TILE / 2)] : [];
  const isPlain = cornersOf(map, cell).every((corner) => corner === terrain);
  return isPlain && roll < STREWN_PERCENT ? [strewnPiece(terrain, cell, 0)] : [];
}

/** Beyond the map its edge goes on, except that woods lie outside a town's wall. */
function terrainNear(map: WorldMap, tile: Tile): TerrainId {
  const x = Math.min(map.width - 1, Math.max(0, tile.x));
  const y = Math.min(map.height - 1, Math.max(0, tile.y));
  const terrain = map.terrain[indexOf(map, { x, y })];
  return terrain === 'town_wall' && !isOnMap(map, tile) ? 'thicket' : terrain;
}

function cornersOf(map: WorldMap, cell: Tile): TerrainId[] {
  return [neighbour(cell, 'nw'), neighbour(cell, 'n'), neighbour(cell, 'w'), cell].map((tile) =>
    terrainNear(map, tile),
  );
}

function edgePiece(terrain: TerrainId, shape: number, cell: Tile): Piece {
  const mirrored = ((shape & 0b0101) << 1) | ((shape & 0b1010) >> 1);
  const drawn = Math.min(shape, mirrored);
  const isFlipped = shape === mirrored ? shape !== FULL_SHAPE && scatter(cell, 'flip', 2) === 0 : drawn !== shape;
  return { name: `${terrain}_${drawn}_${scatter(cell, 'edge', SHAPE_VARIANTS[drawn])}`, terrain, isFlipped };
}

function strewnPiece(terrain: TerrainId, cell: Tile, offset: number): Piece {
  // The lesser of two draws, so that the first pictures are common and the last is a find.
  const variant = Math.min(scatter(cell, 'kind', STREWN_VARIANTS), scatter(cell, 'rarity', STREWN_VARIANTS));
  const shift = { x: offset + jitter(cell, 'across', STREWN_SHIFT), y: offset + jitter(cell, 'down', STREWN_SHIFT) };
  return { name: `${terrain}_strewn_${variant}`, terrain, isFlipped: scatter(cell, 'turn', 2) === 0, shift };
}

function rails(map: WorldMap, tile: Tile): Piece[] {
  return (['n', 'e', 'w', 's'] as const)
    .filter((side) => SPANNED.indexOf(terrainNear(map, neighbour(tile, side))) >= 0)
    .map((side) => ({
      name: STEPS[side].x === 0 ? 'rail_across' : 'rail_along',
      terrain: 'bridge',
      shift: { x: ((1 + STEPS[side].x) * TILE) / 2, y: ((1 + STEPS[side].y) * TILE) / 2 },
    }));
}
