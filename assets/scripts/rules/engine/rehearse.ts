// Rehearsal for programs, whose requests are checked.
import { HERO_IDS, type HeroId } from '../../data/heroes';
import { REHEARSAL } from '../../data/rehearsal';
import { BATTLE, TRAINING } from '../../data/tuning';
import { Rehearsal } from '../combat';
import { LAST_STAGE, SEEDS, type Game } from '../core';
import { matchupOf } from '../systems/road';

export interface RehearsalRequest {
  stage: number;
  /** By place, the front row first, in the gear of those places. Any heroes, joined or not. */
  party?: readonly HeroId[];
  /** Everyone's. */
  level?: number;
  trials?: number;
  seed?: number;
}

export interface RehearsalReport {
  trials: number;
  wins: number;
  /** Of the wins; 0 if there are none. */
  meanMs: number;
  /** By place. `falls` counts the trials in which he fell. */
  heroes: { id: HeroId; damagePercent: number; falls: number }[];
}

/** The least and the most of each number in a request. */
export const REHEARSAL_LIMITS = {
  stage: [1, LAST_STAGE],
  level: [1, TRAINING.lastLevel],
  trials: [1, REHEARSAL.mostTrials],
  seed: [0, SEEDS - 1],
} as const;

function quoted(value: unknown): string {
  return typeof value === 'string' ? `'${value}'` : String(value);
}

function checkNumber(name: keyof typeof REHEARSAL_LIMITS, value: number): void {
  const [least, most] = REHEARSAL_LIMITS[name];
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${quoted(value)}`);
}

/** Throws a `RangeError` that says what is wrong with it. */
export function checkParty(party: unknown): asserts party is HeroId[] {
  if (!Array.isArray(party) || party.length < 1 || party.length > BATTLE.partySize) {
    throw new RangeError(`party must list from 1 to ${BATTLE.partySize} heroes`);
  }
  for (let place = 0; place < party.length; place++) {
    const id: unknown = party[place];
    if (!HERO_IDS.some((known) => known === id)) throw new RangeError(`unknown hero ${quoted(id)}`);
    if (party.indexOf(id) < place) throw new RangeError(`hero ${quoted(id)} is in the party twice`);
  }
}

/** It changes nothing, and its dice owe nothing to the game's. A request out of range throws a `RangeError`. */
export function rehearse(game: Readonly<Game>, request: RehearsalRequest): RehearsalReport {
  const { stage, party, level, trials = REHEARSAL.trials, seed = 0 } = request;
  checkNumber('stage', stage);
  if (party !== undefined) checkParty(party);
  if (level !== undefined) checkNumber('level', level);
  checkNumber('trials', trials);
  checkNumber('seed', seed);

  const { wins, meanMs, heroes } = new Rehearsal(matchupOf(game, { stage }, { party, level }), seed).run(trials);
  return {
    trials,
    wins,
    meanMs: Math.round(meanMs),
    heroes: heroes.map(({ id, damagePercent, falls }) => ({
      id,
      damagePercent: Math.round(damagePercent * 10) / 10,
      falls,
    })),
  };
}
