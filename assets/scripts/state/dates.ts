import { DAY_MS } from '../data/tuning';

/** A day's number as YYYY-MM-DD, which reads the same in every country that a trial's code may be sent to. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
