import * as v from 'valibot';
import { time, whole } from '../../core';

export interface TradeState {
  /** The first fought win from this time on is searched for drops. */
  searchAt: number;
  winsWithoutGear: number;
}

export function newTradeState(): TradeState {
  return { searchAt: 0, winsWithoutGear: 0 };
}

export const tradeSchema: v.GenericSchema<TradeState> = v.object({ searchAt: time, winsWithoutGear: whole });
