import * as v from 'valibot';

export type TradeState = object;

export function newTradeState(): TradeState {
  return {};
}

export const tradeSchema: v.GenericSchema<TradeState> = v.object({});
