import type { Handlers } from '../handlers';

export type LeaderCommand = never;
export type LeaderReason = never;
export type LeaderEvent = never;

export const LEADER_HANDLERS: Handlers<LeaderCommand> = {};
