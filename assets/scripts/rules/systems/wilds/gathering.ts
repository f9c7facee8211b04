import type { Stack } from '../../../data/items';
import { NODES } from '../../../data/wilds/nodes';
import { WANDERER } from '../../../data/wilds/tuning';
import type { Game, GameState, Refusal } from '../../core';
import { canReachBeside, face, type Tile } from '../../world';
import { knackPercent } from './beast';
import { pocket } from './hotbar';
import { toolGrade } from './kit';
import { findAt, isSpent, wayBetween, type Find } from './lands';
import { setErrand } from './moving';
import { heroGround } from './riding';
import { teamOf } from './team';
import type { Trip } from './trip';

export function haulOf(state: GameState, find: Find): Stack {
  if (find.kind === 'chest') return find.holds;
  const { yields, tool } = NODES[find.item];
  const count = Math.ceil((yields[toolGrade(state, tool)] * knackPercent('haul', ...teamOf(state))) / 100);
  return { item: find.item, count };
}

export function swingsFor(state: GameState, find: Find): number {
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
  if (isSpent(state, find)) return { reason: find.kind === 'chest' ? 'nothing_there' : 'still_growing' };
  const { item, count } = haulOf(state, find);
  if (count === 0) return { reason: item === 'iron' ? 'needs_stone_pick' : 'needs_iron_pick' };
  return unlessReachable(trip, find.at);
}

/** Sends him to a resource or a chest. */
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

/** One swing at what he stands beside. The last one takes all that it holds. */
export function swingAt(game: Game, { hero }: Trip, find: Find, work: { swings: number }): void {
  const { state } = game;
  const { wilds, now } = state;
  face(hero.walker, find.at);
  hero.readyAt = now + WANDERER.gatherSwingMs;
  work.swings += 1;
  game.emit?.({ type: 'WildsSwung', who: 'hero', at: find.at });
  if (work.swings < swingsFor(state, find)) return;

  const haul = haulOf(state, find);
  if (find.kind === 'chest') wilds.chests.push(find.id);
  else wilds.regrownAt[find.key] = now + NODES[find.item].regrowsMs;
  hero.errand = { kind: 'rest' };
  pocket(game, haul);
  game.emit?.({ type: 'Gathered', at: find.at, haul, fromChest: find.kind === 'chest' });
}
