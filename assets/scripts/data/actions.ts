// Shorthand for the commonest actions, so that a table's row reads as one line.
import type { Action, Effect, Target } from './effects';
import type { StatusId } from './statuses';

export function hit(target: Target, attackPercent: number, hits?: number): Action {
  return { kind: 'damage', target, attackPercent, hits };
}

export function give(target: Target, status: StatusId, percent: number, durationMs: number, doses?: number): Action {
  return { kind: 'status', target, status, percent, durationMs, doses };
}

/** For a status that has no strength, such as a stun. */
export function mark(target: Target, status: StatusId, durationMs: number): Action {
  return give(target, status, 100, durationMs);
}

export function heal(target: Target, hpPercent: number): Action {
  return { kind: 'heal', target, hpPercent };
}

export function shield(target: Target, hpPercent: number): Action {
  return { kind: 'shield', target, hpPercent };
}

export function sap(target: Target, hpPercent: number): Action {
  return { kind: 'sap', target, hpPercent };
}

export function quicken(target: Target, ms: number): Action {
  return { kind: 'quicken', target, ms };
}

/** A passive that goes by the fight's clock. */
export function every(everyMs: number, ...actions: Action[]): Effect {
  return { on: 'second', everyMs, do: actions };
}
