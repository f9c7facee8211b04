import type { System } from '../../core';
import { AWAY_HANDLERS, type AwayCommand, type AwayEvent, type AwayReason } from './commands';
import { presencePart, reportPart, type AwayReport } from './state';

declare module '../../core/registry' {
  interface GameState {
    awayReport: AwayReport | null;
  }
  interface Commands {
    away: AwayCommand;
  }
  interface Reasons {
    away: AwayReason;
  }
  interface Events {
    away: AwayEvent;
  }
}

export const awaySystem: System<'presence' | 'awayReport', AwayCommand> = {
  parts: { presence: presencePart, awayReport: reportPart },
  handlers: AWAY_HANDLERS,
};
