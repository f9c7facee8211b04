import * as v from 'valibot';

export type DailyState = object;

export function newDailyState(): DailyState {
  return {};
}

export const dailySchema: v.GenericSchema<DailyState> = v.object({});
