import fc from 'fast-check';
import { ACHIEVEMENT_IDS } from '../../../assets/scripts/data/daily/achievements';
import { TASK_IDS } from '../../../assets/scripts/data/daily/days';
import type { Command } from '../../../assets/scripts/rules';

/** Every command of the feature, sensible or not, for the property tests. */
export const DAILY_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.constantFrom(-1, 0, 1, 1.5, 2, 3, 400).map((day) => ({ type: 'SetDay', day })),
  fc.constantFrom<Command>(
    { type: 'SignIn' },
    { type: 'DoRound' },
    { type: 'ClaimTasks' },
    { type: 'ClaimAchievements' },
  ),
  fc.constantFrom(...TASK_IDS).map((task) => ({ type: 'ClaimTask', task })),
  fc.constantFrom(...ACHIEVEMENT_IDS).map((achievement) => ({ type: 'ClaimAchievement', achievement })),
  fc.record({
    type: fc.constant('Sweep' as const),
    stage: fc.constantFrom(-1, 0, 1, 2.5, 10, 47, 50, 811),
    tickets: fc.constantFrom(-1, 0, 0.5, 1, 2, 10, 1000),
  }),
];
