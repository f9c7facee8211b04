import type { Handlers } from '../handlers';

export type TradeCommand = never;
export type TradeReason = never;
export type TradeEvent = never;

export const TRADE_HANDLERS: Handlers<TradeCommand> = {};
