import * as v from 'valibot';

export type LeaderState = object;

export function newLeaderState(): LeaderState {
  return {};
}

export const leaderSchema: v.GenericSchema<LeaderState> = v.object({});
