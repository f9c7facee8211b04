import fc from 'fast-check';
import { RELIC_IDS, type RelicId } from '../../../assets/scripts/data/relics';
import type { Command } from '../../../assets/scripts/rules';

const relic = fc.constantFrom(...RELIC_IDS.slice(0, 9), 'teapot' as RelicId);

/** Every command of the feature, sensible or not, for the property tests. */
export const RELIC_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: fc.constant('PickRelic'), relic, replacing: fc.option(relic, { nil: undefined, freq: 2 }) }),
  fc.record({ type: fc.constantFrom('PassOffer', 'PickRecommendedRelics') }),
];
