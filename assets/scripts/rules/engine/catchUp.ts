import { AWAY } from '../../data/tuning';
import type { Game } from '../core';
import { advance } from './advance';
import { dispatch } from './dispatch';

/** Plays a gap on the wall clock: a long one as an absence, a short one as watched, and a step back as nothing. */
export function catchUp(game: Game, gapMs: number): void {
  if (gapMs > AWAY.afterMs) dispatch(game, { type: 'Leave' });
  advance(game, Math.max(gapMs, 0));
  if (game.state.presence.kind === 'absence') dispatch(game, { type: 'Return' });
}
