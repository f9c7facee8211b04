import type { Handlers } from '../handlers';

export type RecruitCommand = never;
export type RecruitReason = never;
export type RecruitEvent = never;

export const RECRUIT_HANDLERS: Handlers<RecruitCommand> = {};
