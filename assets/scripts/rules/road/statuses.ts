import type { StatusId } from '../../data/effects';
import type { Body, Status } from '../state';

/** How strongly a status works at `now`; 0 when it is absent or has run out. */
export function statusPower(body: Body, id: StatusId, now: number): number {
  for (const status of body.statuses) if (status.id === id && status.endsAt > now) return status.power;
  return 0;
}

/** The first moment, from `time` on, at which the fighter is free of a status. */
export function freeOf(body: Body, id: StatusId, time: number): number {
  for (const status of body.statuses) if (status.id === id) return Math.max(time, status.endsAt);
  return time;
}

export function removeStatuses(body: Body, ids: readonly StatusId[]): void {
  body.statuses = body.statuses.filter(({ id }) => !ids.includes(id));
}

/** A status never stacks: a new one replaces the old, unless that is stronger, or as strong and lasts longer. */
export function applyStatus(body: Body, status: Status, now: number): void {
  const power = statusPower(body, status.id, now);
  if (power > status.power || (power === status.power && freeOf(body, status.id, now) > status.endsAt)) return;
  removeStatuses(body, [status.id]);
  body.statuses.push(status);
}
