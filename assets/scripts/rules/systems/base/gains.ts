import type { Game, Refusal } from '../../core';
import { countsOf, itemsGainedSince } from '../../party';

/** Tells of all that a command brings. It counts the warehouse, so that no tray, refund or load can be left out. */
export function tellingGains(game: Game, act: () => Refusal | undefined): Refusal | undefined {
  if (!game.emit) return act();
  const before = countsOf(game.state);
  const refusal = act();
  const stacks = itemsGainedSince(game.state, before);
  if (stacks.length > 0) game.emit({ type: 'ProduceCollected', stacks });
  return refusal;
}
