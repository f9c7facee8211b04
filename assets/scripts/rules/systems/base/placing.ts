import { BUILDINGS, type BuildingId } from '../../../data/base/buildings';
import type { Refusal } from '../../core';
import { canReach, indexOf, isOnMap, isOpen, markOf, propAt, stepsBetween, tilesOf, type Tile } from '../../world';
import { defenceRater, isDefence } from './defences';
import { areaOf, BASE_MAP, doorOf, GATE, groundAround, hasDoor, type Placed } from './site';
import { SIDES, type BaseState, type Plot } from './state';

function isBuildable(tile: Tile): boolean {
  if (!isOnMap(BASE_MAP, tile) || stepsBetween(tile, GATE) <= 1) return false;
  const terrain = BASE_MAP.terrain[indexOf(BASE_MAP, tile)];
  return (terrain === 'lawn' || terrain === 'road') && !propAt(BASE_MAP, tile);
}

/** Why a building may not stand there. The player and every door must keep a way to the gate. */
export function plotRefusal(base: BaseState, placed: Placed, movedUid?: number): Refusal | undefined {
  const area = areaOf(placed);
  const tiles = tilesOf(area);
  if (!SIDES.includes(placed.plot.door) || !tiles.every(isBuildable)) return { reason: 'bad_ground' };

  const others: Placed[] = base.buildings.filter(({ uid }) => uid !== movedUid);
  const before = groundAround(others);
  if (!tiles.every((tile) => isOpen(before, tile))) return { reason: 'plot_taken' };
  if (stepsBetween(base.player.to, area) === 0) return { reason: 'player_in_way' };

  const after = groundAround(others.concat(placed));
  const isShutOff = (building: Placed): boolean => hasDoor(building) && !canReach(after, GATE, doorOf(building));
  if (!canReach(after, GATE, base.player.to)) return { reason: 'traps_player' };
  if (isShutOff(placed)) return { reason: 'own_door_blocked' };
  if (others.some(isShutOff)) return { reason: 'blocks_a_door' };
}

export function plotAround(kind: BuildingId, { x, y }: Tile): Plot {
  const { width, depth } = BUILDINGS[kind];
  return { x: x - Math.floor((width - 1) / 2), y: y - Math.floor((depth - 1) / 2), door: 's' };
}

/** Defences work best together, and start at the gate. */
function wantedSpot(base: BaseState, kind: BuildingId): Tile {
  if (kind === 'shelter') return markOf(BASE_MAP, 'home');
  return isDefence({ kind }) ? (base.buildings.find(isDefence)?.plot ?? GATE) : base.player.to;
}

/** Off the road, with room round it. A defence needs neither. */
function isHandsome({ buildings }: BaseState, placed: Placed): boolean {
  const isRoomy = (tile: Tile): boolean =>
    BASE_MAP.terrain[indexOf(BASE_MAP, tile)] === 'lawn' &&
    buildings.every((other) => stepsBetween(tile, areaOf(other)) > 1);
  return isDefence(placed) || tilesOf(areaOf(placed)).every(isRoomy);
}

/** Where a preview starts. Of the plots allowed: the worst for raiders if it is a defence, then handsome, then near. */
export function suggestedPlot(base: BaseState, kind: BuildingId): Plot {
  const wanted = plotAround(kind, wantedSpot(base, kind));
  const rate = isDefence({ kind }) ? defenceRater(base) : (): number => 0;
  const ranked = tilesOf({ x: 0, y: 0, width: BASE_MAP.width, height: BASE_MAP.height })
    .map(({ x, y }, index) => {
      const placed: Placed = { kind, plot: { x, y, door: 's' } };
      const distance = Math.abs(x - wanted.x) + Math.abs(y - wanted.y);
      return { placed, worth: rate(placed), looks: Number(isHandsome(base, placed)), distance, index };
    })
    .sort((a, b) => b.worth - a.worth || b.looks - a.looks || a.distance - b.distance || a.index - b.index);
  return ranked.find(({ placed }) => !plotRefusal(base, placed))?.placed.plot ?? wanted;
}
