import type { Game } from '../core';
import { countTimeAway } from '../systems/away';
import { playRoad } from '../systems/road';

/**
 * Plays a span of whole milliseconds by jumping from one due event to the next.
 * Nothing depends on where a span ends, so any way of cutting it into steps gives the same state.
 */
export function advance(game: Game, spanMs: number): void {
  const { state } = game;
  const clocks = game.hooks.clock;
  const end = state.now + countTimeAway(state, spanMs);
  for (;;) {
    let next = 0;
    let dueAt = Infinity;
    for (let at = 0; at < clocks.length; at++) {
      const clockAt = Math.max(clocks[at].dueAt(game), state.now);
      if (clockAt >= dueAt) continue;
      next = at;
      dueAt = clockAt;
    }
    // The road goes first on a tie. No blow moves another clock, but a fight's reward may, so they are read again.
    if (playRoad(game, Math.min(dueAt, end))) continue;
    if (dueAt > end) break;
    state.now = dueAt;
    clocks[next].step(game);
  }
  state.now = end;
}
