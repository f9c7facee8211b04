import fc from 'fast-check';
import { STRATEGY_IDS } from '../../../assets/scripts/data/effects';
import type { Command } from '../../../assets/scripts/rules';
import { drawOn } from '../../../assets/scripts/rules/systems/dayTrial/draw';

/** Any entry that the day allows. */
export function anyEntry(day: number) {
  const { heroes, gear } = drawOn(day);
  const hero = fc.constantFrom(...heroes);
  return fc.record({
    party: fc.shuffledSubarray([...heroes], { minLength: 5, maxLength: 5 }),
    gear: fc.shuffledSubarray([...gear], { minLength: 5, maxLength: 5 }),
    strategies: fc.dictionary(hero, fc.constantFrom(...STRATEGY_IDS)),
    follows: fc.dictionary(hero, hero),
  });
}

/** Sensible or not, for the property tests. A new game is on day 0. */
export const DAY_TRIAL_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({
    type: fc.constant('FightDayTrial' as const),
    day: fc.constantFrom(0, 0, 1, 1.5),
    entry: fc.oneof(anyEntry(0), anyEntry(1)),
  }),
];
