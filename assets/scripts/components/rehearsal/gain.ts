import type { Hue } from '../../data/palette';
import type { Rehearsal } from '../../rules/combat';
import { wholePercent } from '../odds/oddsWords';
import { duration, words } from '../text/words';

/** A change in a few words, and the measure that it is a change in. */
export interface Gain {
  figure: string;
  measure: string;
  hue: Hue;
}

const TENTH_MS = 100;

function gain(change: number, isBetter: boolean, size: string, measure: 'chance' | 'hp' | 'time'): Gain {
  return { figure: (change > 0 ? '+' : '-') + size, measure: words(`gain.${measure}`), hue: isBetter ? 'jade' : 'red' };
}

/** In the chance; if that stays the same, in what is left of the foe, or else in the time that a win takes. */
export function gainBetween(before: Rehearsal, after: Rehearsal): Gain {
  const chance = wholePercent(after.chancePercent) - wholePercent(before.chancePercent);
  const hp = wholePercent(after.hpLeftPercent) - wholePercent(before.hpLeftPercent);
  const ms = (Math.round(after.meanMs / TENTH_MS) - Math.round(before.meanMs / TENTH_MS)) * TENTH_MS;
  if (chance !== 0) return gain(chance, chance > 0, `${String(Math.abs(chance))}%`, 'chance');
  if (hp !== 0) return gain(hp, hp < 0, `${String(Math.abs(hp))}%`, 'hp');
  if (ms !== 0) return gain(ms, ms < 0, duration(Math.abs(ms)), 'time');
  return { figure: '=', measure: words('gain.none'), hue: 'muted' };
}
