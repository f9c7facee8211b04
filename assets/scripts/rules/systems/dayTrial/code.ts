// A result as a code. It holds the entry, so whoever reads it finds the score by playing the fight again.
import { TRIAL_DAYS } from '../../../data/dayTrial';
import { STRATEGY_IDS } from '../../../data/effects';
import type { HeroId } from '../../../data/heroes';
import type { ItemId } from '../../../data/items';
import { BATTLE } from '../../../data/tuning';
import type { Rehearsal } from '../../combat';
import { castingOf, isAllowed, plainEntry, type TrialEntry } from './entry';
import { open, readDigits, seal, SUM_LENGTH, sumOf, writeDigits } from './envelope';
import { trialOn } from './examiner';
import { playEntry, scoreOf, type DayTrial } from './fight';

/** An entry, played. */
export interface Attempt {
  readonly trial: DayTrial;
  readonly entry: TrialEntry;
  readonly fought: Rehearsal;
  readonly score: number;
  readonly code: string;
}

export type CodeFault = 'not_a_code' | 'cut_off' | 'edited' | 'other_version';

export type Reading<Fault = CodeFault> =
  { attempt: Attempt; fault?: undefined } | { attempt?: undefined; fault: Fault };

const LENGTHS = { score: 4, day: 5, place: 3 };
const DAY_AT = LENGTHS.score;
const ENTRY_AT = DAY_AT + LENGTHS.day;
const STAMP_AT = ENTRY_AT + LENGTHS.place * BATTLE.partySize;
const CONTENTS_LENGTH = STAMP_AT + SUM_LENGTH;

export function hasTrial(day: number): boolean {
  return Number.isInteger(day) && day >= TRIAL_DAYS.first && day <= TRIAL_DAYS.last;
}

/** For each place: which of the lent heroes, which piece, and the strategy or, past those, whom he casts after. */
function writeEntry({ heroes, gear }: DayTrial, entry: TrialEntry): string {
  const digits = entry.party.flatMap((id, place) => {
    const { strategy, follows } = castingOf(entry, id);
    const casting = follows ? STRATEGY_IDS.length + heroes.indexOf(follows) : STRATEGY_IDS.indexOf(strategy);
    return [heroes.indexOf(id), gear.indexOf(entry.gear[place]), casting];
  });
  return digits.map((digit) => writeDigits(digit)).join('');
}

function readEntry(trial: DayTrial, digits: string): TrialEntry {
  const { strategies, follows } = plainEntry(trial);
  const party: HeroId[] = [];
  const gear: ItemId[] = [];
  for (let at = 0; at < digits.length; at += LENGTHS.place) {
    const [hero, piece, casting] = digits
      .slice(at, at + LENGTHS.place)
      .split('')
      .map(readDigits);
    const id = trial.heroes[hero];
    party.push(id);
    gear.push(trial.gear[piece]);
    strategies[id] = casting < STRATEGY_IDS.length ? STRATEGY_IDS[casting] : 'after_ally';
    if (casting >= STRATEGY_IDS.length) follows[id] = trial.heroes[casting - STRATEGY_IDS.length];
  }
  return { party, gear, strategies, follows };
}

/**
 * A fingerprint of the trial and of how the fight went. Whatever changes either, in a table or in the code, changes
 * this, with no number to bump; and a change to the rest of the game leaves old codes good.
 */
function stampOf({ chapter, twist, heroes, gear, encounter }: DayTrial, fought: Rehearsal): string {
  const { outcome, ms, dealtPercent, hpLeftPercent } = fought.results[0];
  const shares = fought.heroes.flatMap((hero) => [hero.damagePercent, hero.healingPercent, hero.meanFallMs]);
  const figures = [dealtPercent, hpLeftPercent, ...shares].map((figure) => Math.round(figure * 1000));
  return sumOf(JSON.stringify([chapter, twist, heroes, gear, encounter.hp, outcome, ms, figures, scoreOf(fought)]));
}

export function attempt(trial: DayTrial, entry: TrialEntry): Attempt {
  const fought = playEntry(trial, entry);
  const score = scoreOf(fought);
  const code = seal([
    String(score).padStart(LENGTHS.score, '0'),
    writeDigits(trial.day - TRIAL_DAYS.first, LENGTHS.day),
    writeEntry(trial, entry),
    stampOf(trial, fought),
  ]);
  return { trial, entry, fought, score, code };
}

/** Of the code that lies in `text`, among whatever else. */
export function attemptIn(text: string): Reading {
  const { contents, fault } = open(text, CONTENTS_LENGTH);
  if (contents === undefined) return { fault };

  // The seal fits, so some version wrote this.
  const day = readDigits(contents.slice(DAY_AT, ENTRY_AT)) + TRIAL_DAYS.first;
  if (contents.length !== CONTENTS_LENGTH || !hasTrial(day)) return { fault: 'other_version' };
  const trial = trialOn(day);
  const entry = readEntry(trial, contents.slice(ENTRY_AT, STAMP_AT));
  if (!isAllowed(trial, entry)) return { fault: 'other_version' };
  const played = attempt(trial, entry);
  if (stampOf(trial, played.fought) !== contents.slice(STAMP_AT)) return { fault: 'other_version' };
  return played.score === Number(contents.slice(0, DAY_AT)) ? { attempt: played } : { fault: 'edited' };
}
