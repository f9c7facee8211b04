import type { System } from '../../core';
import { hasAchievementPrize } from './achievements';
import { DAILY_HANDLERS, type DailyCommand, type DailyEvent, type DailyReason } from './commands';
import { hasDailyPrize } from './days';
import { signInBonusPercent } from './signIn';
import { dailySchema, newDailyState, type DailyState } from './state';
import { areTicketsFull } from './tickets';

declare module '../../core/registry' {
  interface GameState {
    daily: DailyState;
  }
  interface Commands {
    daily: DailyCommand;
  }
  interface Reasons {
    daily: DailyReason;
  }
  interface Events {
    daily: DailyEvent;
  }
}

export const dailySystem: System<'daily', DailyCommand> = {
  parts: { daily: { schema: dailySchema, fresh: newDailyState } },
  handlers: DAILY_HANDLERS,
  modifiers: { incomePercent: signInBonusPercent },
  attention: { daily: hasDailyPrize, sweep: areTicketsFull, achievements: hasAchievementPrize },
};
