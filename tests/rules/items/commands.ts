import fc from 'fast-check';
import { HERO_IDS, RARITY_IDS } from '../../../assets/scripts/data/heroes';
import type { Command } from '../../../assets/scripts/rules';

const heroId = fc.constantFrom(...HERO_IDS);
const uid = fc.integer({ min: 0, max: 30 });
const count = fc.constantFrom(1, 1, 2, 7, 0, -1, 1.5, NaN);
const rarity = fc.constantFrom(...RARITY_IDS);
const named = <Type extends string>(type: Type) => fc.constant(type);

/** Every command of the feature, sensible or not, for the property tests. */
export const ITEM_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: named('Wear'), heroId, uid, replacing: fc.option(uid, { nil: undefined }) }),
  fc.record({ type: named('TakeOff'), uid }),
  fc.record({ type: named('WearBest'), heroId }),
  fc.record({ type: named('WearBestParty') }),
  fc.record({ type: named('LockItem'), uid, locked: fc.boolean() }),
  fc.record({ type: named('Enhance'), uid, amount: fc.constantFrom(1 as const, 'max' as const) }),
  fc.record({ type: named('UseItem'), uid, count }),
  fc.record({ type: named('SellItem'), uid, count }),
  fc.record({ type: named('SellValuables') }),
  fc.record({ type: named('SellSpareGear'), upTo: rarity }),
  fc.record({
    type: named('SetAutoSell'),
    filter: fc.record({ valuables: fc.boolean(), gearUpTo: fc.option(rarity) }),
  }),
];
