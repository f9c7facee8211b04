import type { Game } from '../game';

/** At a wall, makes the next fight another try. */
export function retrySoon({ state }: Game): void {
  if (state.road.wall) state.road.wall.retryAt = state.now;
}
