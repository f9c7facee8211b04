// What a land's map says: its camp, dens, resources, chests and haunt.
import type { Stack } from '../../../data/items';
import type { RareId } from '../../../data/wilds/haunts';
import { CHEST_WAYS, LAND_IDS, LANDS, type ChestId, type ChestWay, type LandId } from '../../../data/wilds/lands';
import { NODE_IDS, type NodeId } from '../../../data/wilds/nodes';
import { SPECIES_IDS } from '../../../data/wilds/species';
import type { GameState } from '../../core';
import {
  canReachBeside,
  groundOf,
  isSameTile,
  mapOf,
  markOf,
  type Ground,
  type Tile,
  type WorldMap,
} from '../../world';
import type { BeastKind } from './trip';

export interface ResourceNode {
  kind: 'node';
  at: Tile;
  item: NodeId;
  key: string;
}

export interface Chest {
  kind: 'chest';
  at: Tile;
  id: ChestId;
  holds: Stack;
}

export interface Haunt {
  kind: 'haunt';
  at: Tile;
  rare: RareId;
  key: string;
}

/** Something to walk up to and use. */
export type Find = ResourceNode | Chest | Haunt;

interface Survey {
  map: WorldMap;
  onFoot: Ground;
  camp: Tile;
  dens: { kind: BeastKind; at: Tile }[];
  finds: Find[];
  haunt: Haunt;
}

const surveys: Partial<Record<LandId, Survey>> = {};

function survey(land: LandId): Survey {
  const { plan, boss, rare, chests } = LANDS[land];
  const map = mapOf(plan);
  const marked = (mark: string): readonly Tile[] => map.marks.get(mark) ?? [];
  const nodes = NODE_IDS.flatMap((item) =>
    marked(item).map((at): Find => ({ kind: 'node', at, item, key: [land, at.x, at.y].join('_') })),
  );
  const hidden = CHEST_WAYS.map((way): Find => ({
    kind: 'chest',
    at: markOf(map, way),
    id: `${land}_${way}`,
    holds: chests[way],
  }));
  const haunt: Haunt = { kind: 'haunt', at: markOf(map, 'haunt'), rare, key: rare };
  return {
    map,
    onFoot: groundOf(map),
    camp: markOf(map, 'camp'),
    dens: [boss, ...SPECIES_IDS].flatMap((kind) => marked(kind).map((at) => ({ kind, at }))),
    finds: nodes.concat(hidden, haunt),
    haunt,
  };
}

export function surveyOf(land: LandId): Survey {
  return (surveys[land] ??= survey(land));
}

export function findAt(land: LandId, tile: Tile): Find | undefined {
  return surveyOf(land).finds.find(({ at }) => isSameTile(at, tile));
}

export function isSpent({ wilds, now }: GameState, find: Find): boolean {
  return find.kind === 'chest' ? wilds.chests.includes(find.id) : now < (wilds.regrownAt[find.key] ?? 0);
}

export function isLandOpen({ wilds }: GameState, land: LandId): boolean {
  return land === LAND_IDS[0] || wilds.conquered.includes(LAND_IDS[LAND_IDS.indexOf(land) - 1]);
}

export function homeOf(kind: BeastKind): LandId {
  const livesIn = (land: LandId): boolean =>
    LANDS[land].overlord === kind || surveyOf(land).dens.some((den) => den.kind === kind);
  return LAND_IDS.filter(livesIn)[0];
}

/** What it takes, beside walking, to get from one tile to the side of another. */
export function wayBetween(land: LandId, from: Tile, to: Tile): 'walk' | ChestWay | undefined {
  const { map, onFoot } = surveyOf(land);
  if (canReachBeside(onFoot, from, to)) return 'walk';
  return CHEST_WAYS.find((way) => canReachBeside(groundOf(map, ['walk', way]), from, to));
}

export function wayToDens(kind: BeastKind): 'walk' | ChestWay {
  const land = homeOf(kind);
  const { map, camp } = surveyOf(land);
  return wayBetween(land, camp, markOf(map, kind)) ?? 'walk';
}
