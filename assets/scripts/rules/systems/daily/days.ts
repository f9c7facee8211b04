import type { Game, GameState, Refusal } from '../../core';
import { countUnclaimedTasks, renewTasks } from './tasks';

/**
 * The rules have no calendar: whoever runs them says what day it is.
 * A day is new if it was never begun, not if it is later, so a clock that is put back costs nothing and gains nothing.
 */
export function setDay(game: Game, day: number): Refusal | undefined {
  const { daily } = game.state;
  if (!Number.isSafeInteger(day) || day === daily.day) return { reason: 'not_another_day' };

  daily.day = day;
  if (daily.daysBegun.includes(day)) return;
  renewTasks(game.state);
  daily.daysBegun.push(day);
  daily.signedIn = false;
  game.emit?.({ type: 'DayBegan' });
}

export function hasDailyPrize(state: GameState): boolean {
  return !state.daily.signedIn || countUnclaimedTasks(state) > 0;
}
