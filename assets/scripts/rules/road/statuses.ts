import type { StatusId } from '../../data/effects';
import type { Body, Status } from '../state';

/** How strongly a status works at `now`; 0 when it is absent or has run out. */
export function statusPercent(body: Body, id: StatusId, now: number): number {
  for (const status of body.statuses) if (status.id === id && status.endsAt > now) return status.percent;
  return 0;
}

/** The first moment, from `time` on, at which the fighter is not stunned. */
export function freeAt(body: Body, time: number): number {
  for (const status of body.statuses) if (status.id === 'stun') return Math.max(time, status.endsAt);
  return time;
}

/** A status never stacks: a new one replaces the old. */
export function applyStatus(body: Body, status: Status): void {
  body.statuses = body.statuses.filter(({ id }) => id !== status.id).concat(status);
}
