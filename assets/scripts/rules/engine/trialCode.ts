// What a player pastes as a trial's code. It is read here because it may be a save, which only the engine knows.
import { DAY_TRIAL } from '../../data/dayTrial';
import { attemptIn, type CodeFault, type Reading } from '../systems/dayTrial';
import { holdsMark } from './save/clutter';
import { GAME } from './save/json';

export type TrialCodeFault = CodeFault | 'empty' | 'too_long' | 'a_save';

function isSave(text: string): boolean {
  return holdsMark(text) || text.includes(`"game":"${GAME}"`);
}

/** Plays the code's fight again. It changes nothing, and never throws. */
export function checkTrialCode(text: string): Reading<TrialCodeFault> {
  const { mostPasted } = DAY_TRIAL;
  if (text.length > mostPasted) return { fault: isSave(text.slice(0, mostPasted)) ? 'a_save' : 'too_long' };
  if (text.trim() === '') return { fault: 'empty' };
  const reading = attemptIn(text);
  return reading.fault && isSave(text) ? { fault: 'a_save' } : reading;
}
