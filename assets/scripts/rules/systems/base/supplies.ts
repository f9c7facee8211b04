// What the warehouse can spare for work and for meals.
import { FEED_RESERVE, JOBS, MEALS, type JobId } from '../../../data/base/rates';
import type { ItemId, Stack } from '../../../data/items';
import type { GameState } from '../../core';
import { countOf } from '../../party';

export function keptAsFeed(item: ItemId): number {
  return item === FEED_RESERVE.item ? FEED_RESERVE.count : 0;
}

export function batchesSpared(state: GameState, { item, count }: Stack): number {
  return Math.floor((countOf(state, item) - keptAsFeed(item)) / count);
}

/** What the warehouse must hold before a worker fetches one batch. */
export function stockNeeded(job: JobId): Stack[] {
  return JOBS[job].inputs.map(({ item, count }) => ({ item, count: count + keptAsFeed(item) }));
}

/** How much more it needs of the first input that it lacks. */
export function lackedInput(state: GameState, job: JobId): Stack | undefined {
  return stockNeeded(job)
    .map(({ item, count }) => ({ item, count: count - countOf(state, item) }))
    .find(({ count }) => count > 0);
}

export function mealInStock(state: GameState): Stack | undefined {
  return MEALS.find(({ item, count }) => countOf(state, item) >= count);
}
