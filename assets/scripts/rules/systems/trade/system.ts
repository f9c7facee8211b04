import type { System } from '../../core';
import { TRADE_HANDLERS, type TradeCommand, type TradeEvent, type TradeReason } from './commands';
import { rollDrops } from './drops';
import { hasFreshRecipe } from './forge';
import { newTradeState, tradeSchema, type TradeState } from './state';

declare module '../../core/registry' {
  interface GameState {
    trade: TradeState;
  }
  interface Commands {
    trade: TradeCommand;
  }
  interface Reasons {
    trade: TradeReason;
  }
  interface Events {
    trade: TradeEvent;
  }
}

export const tradeSystem: System<'trade', TradeCommand> = {
  parts: { trade: { schema: tradeSchema, fresh: newTradeState } },
  handlers: TRADE_HANDLERS,
  onWin: rollDrops,
  attention: { forge: hasFreshRecipe },
};
