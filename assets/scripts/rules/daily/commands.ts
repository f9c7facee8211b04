import type { Handlers } from '../handlers';

export type DailyCommand = never;
export type DailyReason = never;
export type DailyEvent = never;

export const DAILY_HANDLERS: Handlers<DailyCommand> = {};
