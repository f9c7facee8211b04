// Whether the next breakthrough would be won, and if not, how far off it is.
import { READINESS } from '../../../data/realms';
import { Rehearsal, type Fighter } from '../../combat';
import { leastEnough, type Game } from '../../core';
import { refit } from '../../party';
import { matchupOf } from '../road';
import { breakthroughRefusal } from './breakthrough';
import { nextRank } from './ranks';
import { boutsFor } from './tribulations';

const MOST_LEVELS = 127;

/** The heroes are enlisted afresh whenever their stats change, so what was found for one list of them stays true. */
const judged = new WeakMap<readonly Fighter[], { rank: number; wins: number }>();

/** Of `READINESS.trials` tries at the next rank, those in which every fight is won. They use dice of their own, and so foretell nothing. */
export function trialWins(game: Readonly<Game>): number {
  const { state, heroes } = game;
  const rank = state.realm.rank + 1;
  const known = judged.get(heroes);
  if (known?.rank === rank) return known.wins;
  const wins = boutsFor(rank).reduce<number>(
    (tries, bout) => (tries === 0 ? 0 : new Rehearsal(matchupOf(game, { bout })).run(tries).wins),
    nextRank(state) ? READINESS.trials : 0,
  );
  judged.set(heroes, { rank, wins });
  return wins;
}

function winsEnough(game: Readonly<Game>): boolean {
  return trialWins(game) >= READINESS.leastWins;
}

export function isReadyToBreakThrough(game: Readonly<Game>): boolean {
  return !breakthroughRefusal(game.state) && winsEnough(game);
}

/** Everyone so many levels higher. It only fights trials, so it may share the rest of the state. */
function trained(game: Readonly<Game>, levels: number): Game {
  const party = game.state.party.map((hero) => ({ ...hero, level: hero.level + levels }));
  const imagined: Game = { ...game, state: { ...game.state, party }, heroes: [], emit: undefined };
  refit(imagined);
  return imagined;
}

function searchLevels(game: Readonly<Game>): number {
  if (winsEnough(game)) return 0;
  const enough = leastEnough(0, MOST_LEVELS + 1, (levels) => winsEnough(trained(game, levels)));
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
