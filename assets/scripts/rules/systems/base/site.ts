// Where things are. All of it follows from the buildings, so it is worked out once for each layout and never saved.
import { BUILDING_IDS, BUILDINGS, type BuildingId } from '../../../data/base/buildings';
import { BASE_PLAN } from '../../../data/base/plan';
import { ON_FOOT } from '../../../data/world/terrain';
import type { GameState, Refusal } from '../../core';
import { groundOf, mapOf, markOf, type Area, type Ground, type Tile } from '../../world';
import type { BaseState, Building, Plot } from './state';

export const BASE_MAP = mapOf(BASE_PLAN);
export const GATE = markOf(BASE_MAP, 'gate');

export type Placed = Pick<Building, 'kind' | 'plot'>;

interface Site {
  ground: Ground;
  ofKind: Record<BuildingId, Building[]>;
  byUid: Map<number, Building>;
  /** How long each walk takes that a worker has made, by its two ends. */
  tripsMs: Map<number, number>;
}

const sites = new WeakMap<readonly Building[], Site>();

export function isTurned({ door }: Plot): boolean {
  return door === 'w' || door === 'e';
}

export function areaOf({ kind, plot }: Placed): Required<Area> {
  const { width, depth } = BUILDINGS[kind];
  const turned = isTurned(plot);
  return { x: plot.x, y: plot.y, width: turned ? depth : width, height: turned ? width : depth };
}

export function hasDoor({ kind }: Placed): boolean {
  return kind !== 'wall';
}

/** The tile before the door, where its worker stands. */
export function doorOf({ kind, plot }: Placed): Tile {
  const { width, depth } = BUILDINGS[kind];
  const middle = Math.floor(width / 2);
  switch (plot.door) {
    case 's':
      return { x: plot.x + middle, y: plot.y + depth };
    case 'w':
      return { x: plot.x - 1, y: plot.y + middle };
    case 'n':
      return { x: plot.x + middle, y: plot.y - 1 };
    case 'e':
      return { x: plot.x + depth, y: plot.y + middle };
  }
}

export function groundAround(buildings: readonly Placed[]): Ground {
  return groundOf(BASE_MAP, ON_FOOT, buildings.map(areaOf));
}

export function siteOf({ buildings }: BaseState): Site {
  let site = sites.get(buildings);
  if (!site) {
    const ofKind = {} as Site['ofKind'];
    for (const id of BUILDING_IDS) ofKind[id] = buildings.filter(({ kind }) => kind === id);
    const byUid = new Map(buildings.map((each) => [each.uid, each]));
    site = { ground: groundAround(buildings), ofKind, byUid, tripsMs: new Map() };
    sites.set(buildings, site);
  }
  return site;
}

export function buildingOf(base: BaseState, uid: number): Building | undefined {
  return siteOf(base).byUid.get(uid);
}

/** Of the best one of a kind; 0 without any. */
export function levelOf(base: BaseState, kind: BuildingId): number {
  return siteOf(base).ofKind[kind].reduce((best, { level }) => Math.max(best, level), 0);
}

export function unlessBuilt(base: BaseState, kind: BuildingId, level = 1): Refusal | undefined {
  const built = levelOf(base, kind);
  if (built < level) return { reason: built === 0 ? 'nowhere_to_make' : 'building_too_low' };
}

/** By rows and columns added up, whatever stands in the way. */
export function nearestTo({ x, y }: Tile, buildings: readonly Building[]): Building | undefined {
  const distance = ({ plot }: Building): number => Math.abs(plot.x - x) + Math.abs(plot.y - y);
  let nearest: Building | undefined;
  for (const building of buildings) if (!nearest || distance(building) < distance(nearest)) nearest = building;
  return nearest;
}

export function hasBuilding({ base }: GameState, kind: BuildingId): boolean {
  return siteOf(base).ofKind[kind].length > 0;
}
