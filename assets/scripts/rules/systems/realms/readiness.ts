// How far off a breakthrough is, while its chance is still nothing.
import { READINESS } from '../../../data/realms';
import type { Fighter } from '../../combat';
import type { Game } from '../../core';
import { refit } from '../../party';
import { trialWins } from './breakthrough';

const MOST_LEVELS = 127;

/** Everyone so many levels higher. It only fights trials, so it may share the rest of the state. */
function trained(game: Readonly<Game>, levels: number): Game {
  const party = game.state.party.map((hero) => ({ ...hero, level: hero.level + levels }));
  const imagined: Game = { ...game, state: { ...game.state, party }, heroes: [], emit: undefined };
  refit(imagined);
  return imagined;
}

function searchLevels(game: Readonly<Game>): number {
  if (trialWins(game) >= READINESS.leastWins) return 0;
  let [tooFew, enough] = [0, MOST_LEVELS + 1];
  while (enough - tooFew > 1) {
    const levels = Math.floor((tooFew + enough) / 2);
    if (trialWins(trained(game, levels)) >= READINESS.leastWins) enough = levels;
    else tooFew = levels;
  }
  return enough > MOST_LEVELS ? Infinity : enough;
}

const found = new WeakMap<readonly Fighter[], { rank: number; levels: number }>();

/** The levels for everyone after which the next breakthrough is suggested. Infinity, if it is out of sight. */
export function levelsToReadiness(game: Readonly<Game>): number {
  const { rank } = game.state.realm;
  let known = found.get(game.heroes);
  if (known?.rank !== rank) found.set(game.heroes, (known = { rank, levels: searchLevels(game) }));
  return known.levels;
}
