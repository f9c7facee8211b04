// Day and night follow the game's clock alone. Each day starts at dawn.
import { DAY } from '../../../data/wilds/tuning';

const DUSK_MS = DAY.lengthMs - DAY.nightMs;

export function isNight(now: number): boolean {
  return now % DAY.lengthMs >= DUSK_MS;
}

export function isMorning(now: number): boolean {
  return now % DAY.lengthMs < DAY.morningMs;
}

/** The first dawn after `now`. */
export function nextDawnAt(now: number): number {
  return now - (now % DAY.lengthMs) + DAY.lengthMs;
}

/** The first dusk after `now`. */
export function nextDuskAt(now: number): number {
  return nextDawnAt(now + DAY.nightMs) - DAY.nightMs;
}

/** From 0 by day to 1 at night. It changes over the twilight before dusk and before dawn. */
export function darkness(now: number): number {
  return isNight(now)
    ? Math.min((nextDawnAt(now) - now) / DAY.twilightMs, 1)
    : Math.max(1 - (nextDuskAt(now) - now) / DAY.twilightMs, 0);
}
