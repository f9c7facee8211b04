import type { FeatureId } from '../features';
import type { Prize } from './prizes';

/** Each sign-in pays the next of these, however many days lie between. */
export const SIGN_IN_PRIZES: readonly Prize[] = [
  { kind: 'recruit_token', count: 2 },
  { kind: 'income_minutes', count: 30 },
  { kind: 'forge_stone', count: 10 },
  { kind: 'tickets', count: 8 },
  { kind: 'income_minutes', count: 120 },
  { kind: 'realm_pill', count: 6 },
  { kind: 'recruit_token', count: 4 },
];

export const SIGN_IN_BONUS_PERCENT = 20;

/** Each is named after the total that it counts. None can run out, or grow dear, as training does past the knee. */
export const TASK_IDS = [
  'signIns',
  'wins',
  'crits',
  'bossWins',
  'casts',
  'kills',
  'recruited',
  'drops',
  'sweeps',
  'heavyBlows',
  'sold',
] as const;
export type TaskId = (typeof TASK_IDS)[number];

export const TASKS: Record<TaskId, { goal: number; needs?: FeatureId }> = {
  signIns: { goal: 1 },
  wins: { goal: 60 },
  crits: { goal: 80 },
  bossWins: { goal: 2 },
  casts: { goal: 60 },
  kills: { goal: 150 },
  recruited: { goal: 1, needs: 'recruit' },
  drops: { goal: 3, needs: 'warehouse' },
  sweeps: { goal: 5, needs: 'sweep' },
  heavyBlows: { goal: 10, needs: 'talents' },
  sold: { goal: 1, needs: 'shrine' },
};

/** By a task's place on the day's list, so that every day pays the same, whichever tasks it has. */
export const TASK_PRIZES: readonly Prize[] = [
  { kind: 'recruit_token', count: 1 },
  { kind: 'income_minutes', count: 15 },
  { kind: 'recruit_token', count: 1 },
  { kind: 'forge_stone', count: 3 },
  { kind: 'recruit_token', count: 1 },
  { kind: 'tickets', count: 2 },
];
