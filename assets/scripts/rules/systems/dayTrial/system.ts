import { unlessOpen, type System } from '../../core';
import type { TrialEntry } from './entry';
import { fightDayTrial, marksPaid } from './results';
import { dayTrialSchema, newDayTrialState, type DayTrialState } from './state';

interface DayTrialCommand {
  type: 'FightDayTrial';
  /** That of the trial which the entry was made for: midnight may have come since. */
  day: number;
  entry: TrialEntry;
}

declare module '../../core/registry' {
  interface GameState {
    dayTrial: DayTrialState;
  }
  interface Commands {
    dayTrial: DayTrialCommand;
  }
  interface Reasons {
    dayTrial: 'not_todays_trial' | 'not_lent';
  }
  interface Events {
    dayTrial: { type: 'DayTrialFought' };
  }
}

export const dayTrialSystem: System<'dayTrial', DayTrialCommand> = {
  parts: { dayTrial: { schema: dayTrialSchema, fresh: newDayTrialState } },
  handlers: {
    FightDayTrial: (game, { day, entry }) => unlessOpen(game.state, 'day_trial') ?? fightDayTrial(game, day, entry),
  },
  attention: { day_trial: (state) => marksPaid(state) === 0 },
};
