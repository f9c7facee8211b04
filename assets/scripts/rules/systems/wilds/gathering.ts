import type { Stack } from '../../../data/items';
import { HAUNTS } from '../../../data/wilds/haunts';
import { NODES } from '../../../data/wilds/nodes';
import { WANDERER } from '../../../data/wilds/tuning';
import type { Game, GameState, Refusal } from '../../core';
import { canReachBeside, face, type Tile } from '../../world';
import { knackPercent } from './beast';
import { piled } from './bundles';
import { lure, lureRefusal } from './haunts';
import { pocket } from './hotbar';
import { toolGrade } from './kit';
import { findAt, isSpent, wayBetween, type Chest, type Find, type ResourceNode } from './lands';
import { setErrand } from './moving';
import { heroGround } from './riding';
import { teamOf } from './team';
import type { Trip } from './trip';

export function haulOf(state: GameState, find: ResourceNode | Chest): Stack {
  if (find.kind === 'chest') return find.holds;
  const { yields, tool } = NODES[find.item];
  const count = Math.ceil((yields[toolGrade(state, tool)] * knackPercent('haul', ...teamOf(state))) / 100);
  return { item: find.item, count };
}

export function swingsFor(state: GameState, find: Find): number {
  if (find.kind === 'haunt') return Math.ceil(HAUNTS[find.rare].stillMs / WANDERER.gatherSwingMs);
  return find.kind === 'chest' ? 1 : NODES[find.item].swings[toolGrade(state, NODES[find.item].tool)];
}

/** Names the way of travelling that would get him there. */
export function unlessReachable(trip: Trip, tile: Tile): Refusal | undefined {
  const from = trip.hero.walker.to;
  if (canReachBeside(heroGround(trip), from, tile)) return undefined;
  const way = wayBetween(trip.land, from, tile);
  return { reason: way && way !== 'walk' ? `needs_${way}` : 'nothing_there' };
}

export function unlessUsable(state: GameState, trip: Trip, find: Find): Refusal | undefined {
  if (find.kind === 'haunt') return unlessReachable(trip, find.at) ?? lureRefusal(state, find);
  if (isSpent(state, find)) return { reason: find.kind === 'chest' ? 'nothing_there' : 'still_growing' };
  const { item, count } = haulOf(state, find);
  if (count === 0) return { reason: item === 'iron' ? 'needs_stone_pick' : 'needs_iron_pick' };
  return unlessReachable(trip, find.at);
}

/** Sends him to a resource, a chest or a haunt. */
export function gather({ state }: Game, trip: Trip, tile: Tile): Refusal | undefined {
  const find = findAt(trip.land, tile);
  if (!find) return { reason: 'nothing_there' };
  const refusal = unlessUsable(state, trip, find);
  if (refusal) return refusal;

  const { errand, walker } = trip.hero;
  // A second tap on the same tree does not undo the swings so far.
  if (errand.kind === 'use' && findAt(trip.land, errand.to) === find) return undefined;
  setErrand(trip, { kind: 'use', from: walker.to, to: find.at, swings: 0 });
}

/** One swing at what he stands beside. The last one takes all that it holds. At a haunt he only waits. */
export function swingAt(game: Game, trip: Trip, find: Find, work: { swings: number }): void {
  const { state } = game;
  const { hero } = trip;
  const { wilds, now } = state;
  face(hero.walker, find.at);
  hero.readyAt = now + WANDERER.gatherSwingMs;
  work.swings += 1;
  if (find.kind !== 'haunt') game.emit?.({ type: 'WildsSwung', who: 'hero', at: find.at });
  if (work.swings < swingsFor(state, find)) return;

  hero.errand = { kind: 'rest' };
  if (find.kind === 'haunt') return lure(game, trip, find);
  const haul = haulOf(state, find);
  if (find.kind === 'chest') {
    wilds.chests.push(find.id);
  } else {
    wilds.regrownAt[find.key] = now + NODES[find.item].regrowsMs;
    trip.haul = piled(trip.haul, [haul]);
  }
  pocket(game, haul);
  game.emit?.({ type: 'Gathered', at: find.at, haul, fromChest: find.kind === 'chest' });
}
