import { ROAD_BEAST } from '../../data/beasts/road';
import type { RoadBeast } from './arena';
import { NEVER } from './clock';

/** The road beast's first turn after `now`, on an arena's clock. */
export function beastTurnAfter(beast: RoadBeast | undefined, now: number): number {
  const { firstMs, everyMs } = ROAD_BEAST;
  if (beast === undefined) return NEVER + 1;
  return now < firstMs ? firstMs : now - ((now - firstMs) % everyMs) + everyMs;
}
