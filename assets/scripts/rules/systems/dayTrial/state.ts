import * as v from 'valibot';
import { DAY_TRIAL, TRIAL_DAYS } from '../../../data/dayTrial';
import { whole } from '../../core';

export interface DayBest {
  day: number;
  score: number;
  /** It holds the entry. */
  code: string;
}

export interface DayTrialState {
  /** Of the last days on which it was fought, the latest first. */
  bests: DayBest[];
  /** The best of any day. */
  record: DayBest | null;
  /** The marks paid since `daily.daysBegun` was last so long. As with signing in, a clock that is put back renews nothing. */
  paid: { daysBegun: number; marks: number };
}

export function newDayTrialState(): DayTrialState {
  return { bests: [], record: null, paid: { daysBegun: 0, marks: 0 } };
}

const best = v.object({
  day: v.pipe(v.number(), v.integer(), v.minValue(TRIAL_DAYS.first), v.maxValue(TRIAL_DAYS.last)),
  score: whole,
  code: v.pipe(v.string(), v.maxLength(DAY_TRIAL.mostPasted)),
});

export const dayTrialSchema: v.GenericSchema<unknown, DayTrialState> = v.object({
  bests: v.array(best),
  record: v.nullable(best),
  paid: v.object({ daysBegun: whole, marks: whole }),
});
