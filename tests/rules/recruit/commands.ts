import type fc from 'fast-check';
import type { Command } from '../../../assets/scripts/rules';

/** Every command of the feature, sensible or not, for the property tests. */
export const RECRUIT_COMMANDS: fc.Arbitrary<Command>[] = [];
