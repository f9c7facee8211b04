import { dispatch, plainEntry, trialOn, type Game, type TrialEntry } from '../../../assets/scripts/rules';
import { seal } from '../../../assets/scripts/rules/systems/dayTrial/envelope';
import { setTrial } from '../../../assets/scripts/rules/systems/dayTrial/examiner';
import { gameAt } from '../scenario';

/** 2030-01-01, on which the screen tests' clock begins. */
export const DAY = 21_915;

export const plainOn = (day: number) => plainEntry(trialOn(day));
/** It earns every mark. */
export const modelOn = (day: number) => setTrial(day).model;

export function gameOn(day: number): Game {
  const game = gameAt({ cleared: 240 });
  dispatch(game, { type: 'SetDay', day });
  return game;
}

export function fight(game: Game, entry: TrialEntry, day = game.state.daily.day) {
  return dispatch(game, { type: 'FightDayTrial', day, entry });
}

/** With a good seal over changed fields: the score, the day, the entry and the stamp. */
export function resealed(code: string, change: (fields: string[]) => unknown): string {
  const fields = code.split('-').slice(1, -2);
  change(fields);
  return seal(fields);
}
