import fc from 'fast-check';
import type { Command } from '../../../assets/scripts/rules';

const uid = fc.integer({ min: -1, max: 5 });

/** Every command of the feature, sensible or not, for the property tests. */
export const BEAST_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: fc.constant('FieldBeast'), uid: fc.option(uid) }),
  fc.record({ type: fc.constant('PairBeasts'), first: uid, second: uid }),
  fc.record({ type: fc.constant('TakeYoung'), parent: uid }),
];
