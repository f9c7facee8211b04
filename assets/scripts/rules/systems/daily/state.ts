import * as v from 'valibot';
import { ACHIEVEMENT_IDS, type AchievementId } from '../../../data/daily/achievements';
import { TASK_IDS, TASK_PRIZES, type TaskId } from '../../../data/daily/days';
import { SWEEP } from '../../../data/daily/sweep';
import { amount, places, time, whole } from '../../core';

export interface Task {
  id: TaskId;
  /** Its total when the day began. */
  from: number;
  claimed: boolean;
}

export interface DailyState {
  /** The calendar day that the rules were last told. */
  day: number;
  /** Every day that has had its sign-in and tasks. */
  daysBegun: number[];
  signedIn: boolean;
  tasks: Task[];
  /** For each place on the list, the tasks of earlier days that were finished and not claimed. */
  kept: number[];
  /** As they stood at `ticketsAt`. Those that time has added since are worked out. */
  tickets: number;
  ticketsAt: number;
  /** Those that have been claimed. */
  achievements: AchievementId[];
}

export function newDailyState(): DailyState {
  return {
    day: 0,
    daysBegun: [0],
    signedIn: false,
    tasks: TASK_PRIZES.map((_, place) => ({ id: TASK_IDS[place], from: 0, claimed: false })),
    kept: TASK_PRIZES.map(() => 0),
    tickets: SWEEP.firstTickets,
    ticketsAt: 0,
    achievements: [],
  };
}

const day = v.pipe(v.number(), v.safeInteger());
const task = v.object({ id: v.picklist(TASK_IDS), from: amount, claimed: v.boolean() });

export const dailySchema: v.GenericSchema<unknown, DailyState> = v.object({
  day,
  daysBegun: v.array(day),
  signedIn: v.boolean(),
  tasks: places(task, TASK_PRIZES.length, (place) => ({ id: TASK_IDS[place], from: 0, claimed: true })),
  kept: places(whole, TASK_PRIZES.length, () => 0),
  tickets: whole,
  ticketsAt: time,
  achievements: v.array(v.picklist(ACHIEVEMENT_IDS)),
});
