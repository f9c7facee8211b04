import { itemiseAbsences } from './itemiseAbsences';

/** A state in an older format. Only the schema, after the last step, says whether it was sound. */
export type OldState = Readonly<Record<string, unknown>>;

/** The format of the first release. */
export const OLDEST_VERSION = 2;

/** Each step raises the format by one. A released step is never edited, and imports nothing that may change. */
const STEPS: readonly ((state: OldState) => OldState)[] = [itemiseAbsences];

export const SAVE_VERSION = OLDEST_VERSION + STEPS.length;

export function migrate(state: OldState, fromVersion: number): OldState {
  return STEPS.slice(fromVersion - OLDEST_VERSION).reduce((migrated, step) => step(migrated), state);
}
