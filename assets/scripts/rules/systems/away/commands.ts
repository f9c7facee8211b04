import type { Handlers } from '../../core';
import { comeBack, dismissAwayReport, leave } from './absence';

export type AwayCommand = { type: 'Leave' } | { type: 'Return' } | { type: 'DismissAwayReport' };
export type AwayReason = 'not_away';
export interface AwayEvent {
  type: 'AwayReportChanged';
}

export const AWAY_HANDLERS: Handlers<AwayCommand> = {
  Leave: (game) => leave(game),
  Return: (game) => comeBack(game),
  DismissAwayReport: (game) => dismissAwayReport(game),
};
