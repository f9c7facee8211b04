import * as v from 'valibot';

export type RecruitState = object;

export function newRecruitState(): RecruitState {
  return {};
}

export const recruitSchema: v.GenericSchema<RecruitState> = v.object({});
