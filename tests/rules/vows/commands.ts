import fc from 'fast-check';
import { HABIT_IDS, VOW_IDS } from '../../../assets/scripts/data/vows';
import type { Command } from '../../../assets/scripts/rules';

export const VOW_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: fc.constant('ChooseVow'), vow: fc.option(fc.constantFrom(...VOW_IDS)) }),
  fc.record({ type: fc.constantFrom('GiveUpVow', 'DismissKeptVow') }),
  fc.record({ type: fc.constant('SetHabit'), habit: fc.constantFrom(...HABIT_IDS), on: fc.boolean() }),
];
