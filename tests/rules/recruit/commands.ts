import fc from 'fast-check';
import type { Command } from '../../../assets/scripts/rules';

const index = fc.constantFrom(0, 1, 2, 3, -1, 0.5);

/** Every command of the feature, sensible or not, for the property tests. */
export const RECRUIT_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.constantFrom(1, 10, 0, -1, 2, 1.5).map((draws) => ({ type: 'Recruit', draws })),
  index.map((each) => ({ type: 'SaveLoadout', index: each })),
  index.map((each) => ({ type: 'ApplyLoadout', index: each })),
  fc.constant({ type: 'FieldStrongest' }),
];
