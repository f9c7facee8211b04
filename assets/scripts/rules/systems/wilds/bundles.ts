// What a trip has gathered is at stake until it ends: fainting leaves it on the ground. It lies there for ever.
import type { Stack } from '../../../data/items';
import { STAKES } from '../../../data/wilds/tuning';
import type { Game } from '../../core';
import { addItem, countOf, takeItems } from '../../party';
import { canReach, nearestReachable, stepsBetween } from '../../world';
import { surveyOf } from './lands';
import type { Trip } from './trip';

/** One stack for each item. */
export function piled(stacks: readonly Stack[], more: readonly Stack[]): Stack[] {
  const counts = new Map<Stack['item'], number>();
  for (const { item, count } of stacks.concat(more)) counts.set(item, (counts.get(item) ?? 0) + count);
  return Array.from(counts, ([item, count]) => ({ item, count }));
}

/**
 * Drops as much of the haul as he still has, on the nearest tile that can be walked to from the camp.
 * A land has one bundle: whatever lay in it already is dragged to the new place.
 */
export function dropHaul(game: Game, trip: Trip): Stack[] {
  const { state } = game;
  const dropped = trip.haul
    .map(({ item, count }) => ({ item, count: Math.min(count, countOf(state, item)) }))
    .filter(({ count }) => count > 0);
  trip.haul = [];
  if (dropped.length === 0) return dropped;

  const { onFoot, camp } = surveyOf(trip.land);
  const fell = trip.hero.walker.to;
  const { x, y } = canReach(onFoot, camp, fell) ? fell : (nearestReachable(onFoot, camp, fell) ?? camp);
  takeItems(game, dropped);
  state.wilds.bundles[trip.land] = { at: { x, y }, holds: piled(state.wilds.bundles[trip.land]?.holds ?? [], dropped) };
  return dropped;
}

/** Coming near is enough. What it held is this trip's haul again. */
export function pickUpBundle(game: Game, trip: Trip): void {
  const { bundles } = game.state.wilds;
  const bundle = bundles[trip.land];
  if (!bundle || stepsBetween(trip.hero.walker.to, bundle.at) > STAKES.reachTiles) return;
  Reflect.deleteProperty(bundles, trip.land);
  for (const stack of bundle.holds) addItem(game, stack);
  trip.haul = piled(trip.haul, bundle.holds);
  game.emit?.({ type: 'BundleFetched', ...bundle });
}
