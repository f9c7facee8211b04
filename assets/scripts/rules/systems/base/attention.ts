import type { GameState } from '../../core';
import { hasHitch } from './chores';
import { lateStep } from './nextStep';
import type { BaseState } from './state';

/** A base whose storage is full has all that it needs, so its full trays are no cause for a red dot. */
export function needsTending({ workers }: BaseState): boolean {
  const hasPlenty = workers.some(({ chore }) => chore === 'store_full');
  return workers.some((worker) =>
    worker.chore === 'tray_full' ? !hasPlenty : hasHitch(worker) && worker.chore !== 'store_full',
  );
}

export function hasBaseWork(state: GameState): boolean {
  return state.base.buildings.length > 0 && (needsTending(state.base) || lateStep(state) !== undefined);
}
