// The raiders' way to the shelter, and what walls and towers make of it.
import { BAND_IDS, BANDS, type BandId } from '../../../data/base/bands';
import { BY_LEVEL, RAIDS } from '../../../data/base/rates';
import { SECOND_MS } from '../../../data/tuning';
import { findPath, stepsBetween, type Area, type Tile } from '../../world';
import { areaOf, doorOf, GATE, groundAround, levelOf, siteOf, type Placed } from './site';
import type { BaseState, Building } from './state';

export function isDefence({ kind }: Pick<Placed, 'kind'>): boolean {
  return kind === 'wall' || kind === 'tower';
}

export function bandsAbroad(base: BaseState): BandId[] {
  return BAND_IDS.filter((id) => BANDS[id].level === Math.max(levelOf(base, 'shelter'), 1));
}

/** They go round every building but a wall. */
export function raidersRoute(buildings: readonly Placed[]): Tile[] {
  const shelter = buildings.find(({ kind }) => kind === 'shelter');
  const ground = groundAround(buildings.filter(({ kind }) => kind !== 'wall'));
  return [GATE].concat((shelter && findPath(ground, GATE, doorOf(shelter))) ?? []);
}

function rangeOf({ plot: { x, y } }: Placed): Area {
  const reach = RAIDS.towerRangeTiles;
  return { x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 };
}

export function covers(tower: Placed, tile: Tile): boolean {
  return stepsBetween(tile, rangeOf(tower)) === 0;
}

export function towersCovering(base: BaseState, tile: Tile): Building[] {
  return siteOf(base).ofKind.tower.filter((tower) => covers(tower, tile));
}

/** The tile from which they batter a wall. Undefined if it is not in their way. */
export function haltBefore(wall: Placed, route: readonly Tile[]): Tile | undefined {
  const area = areaOf(wall);
  const step = route.findIndex((tile) => stepsBetween(tile, area) === 0);
  return step > 0 ? route[step - 1] : undefined;
}

/** A tile of the route, and the strength of the wall that bars the next: 0 without one. */
interface Leg {
  tile: Tile;
  strength: number;
}

export function marchOf(base: BaseState): Leg[] {
  const route = raidersRoute(base.buildings);
  const { wall: walls } = siteOf(base).ofKind;
  const strengths = new Map(walls.map((wall) => [haltBefore(wall, route), BY_LEVEL.wallStrength[wall.level - 1]]));
  return route.map((tile) => ({ tile, strength: strengths.get(tile) ?? 0 }));
}

export function stayMs({ strength }: Leg, band: BandId, raiders: number): number {
  const { tileMs, batterPerSecond } = BANDS[band];
  return tileMs + Math.floor((strength * SECOND_MS) / (batterPerSecond * raiders));
}

/** Rates a new wall or tower: the longer it keeps raiders under fire, the higher. 0 for one that they never meet. */
export function defenceRater(base: BaseState): (placed: Placed) => number {
  const march = marchOf(base);
  const route = march.map(({ tile }) => tile);
  const [band] = bandsAbroad(base);
  return (placed) => {
    const halt = haltBefore(placed, route);
    if (placed.kind === 'wall') return halt ? 1 + towersCovering(base, halt).length : 0;
    // A tower on the route would bend it.
    const covered = halt ? [] : march.filter(({ tile }) => covers(placed, tile));
    return covered.reduce((sum, leg) => sum + stayMs(leg, band, BANDS[band].count), 0);
  };
}
