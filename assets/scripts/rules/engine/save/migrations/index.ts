import { enhanceSlots } from './enhanceSlots';
import { itemiseAbsences } from './itemiseAbsences';
import { keepCheapLevels } from './keepCheapLevels';
import type { OldState } from './oldState';

/** The format of the first release. */
export const OLDEST_VERSION = 2;

/** Each step raises the format by one. A released step is never edited, and imports nothing that may change. */
const STEPS: readonly ((state: OldState) => OldState)[] = [
  (state) => keepCheapLevels(itemiseAbsences(enhanceSlots(state))),
];

export const SAVE_VERSION = OLDEST_VERSION + STEPS.length;

export function migrate(state: OldState, fromVersion: number): OldState {
  return STEPS.slice(fromVersion - OLDEST_VERSION).reduce((migrated, step) => step(migrated), state);
}
