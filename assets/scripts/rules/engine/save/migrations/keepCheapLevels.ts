import * as v from 'valibot';
import type { OldState } from './oldState';

/** By rank: the last level that format 2 allowed. */
// prettier-ignore
const CAPS = [
  30, 55, 80, 128, 163, 202, 241, 280, 319, 358, 397, 436, 475, 514, 553, 592, 631, 670, 709, 748, 787, 826, 865, 904,
  943, 982, 1020,
];

const partsRead = v.object({ realm: v.looseObject({ rank: v.number() }) });

/** The knees lie well below the old caps, so a party at its cap would find its next level a year's gold away. */
export function keepCheapLevels(state: OldState): OldState {
  const parsed = v.safeParse(partsRead, state);
  if (!parsed.success) return state;
  const { realm } = parsed.output;
  return { ...state, realm: { ...realm, leastKnee: CAPS[realm.rank] } };
}
