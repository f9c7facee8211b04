import type { Game } from '../../core';
import { conclude } from './chores';
import { stepRaid } from './raids';
import { chooseChore } from './routine';
import type { BaseState } from './state';

export function baseDueAt({ state }: Game): number {
  return state.base.dueAt ?? Infinity;
}

export function reschedule(base: BaseState): void {
  let dueAt = base.raidAt;
  for (const { endsAt } of base.workers) if (dueAt === null || endsAt < dueAt) dueAt = endsAt;
  base.dueAt = dueAt;
}

/** One event. On a tie, workers go in the order in which they came, and a raid last. */
export function stepBase(game: Game): void {
  const { base, now } = game.state;
  const worker = base.workers.find(({ endsAt }) => endsAt <= now);
  if (worker) {
    conclude(game, worker);
    chooseChore(game, worker);
  } else if (base.raidAt !== null && base.raidAt <= now) {
    stepRaid(game);
  }
  reschedule(base);
  game.emit?.({ type: 'BaseChanged' });
}
