import { LEADER } from '../data/heroes';
import { newSitting } from './economy/income';
import type { GameEvent } from './events';
import { newHero } from './heroes/party';
import { lineUp, newFight, type Fighter } from './road/fighters';
import type { GameState } from './state';

/** A state, and what is derived from it. Only the state is saved. */
export interface Game {
  readonly state: GameState;
  heroes: Fighter[];
  enemies: Fighter[];
  /** Call it as `game.emit?.({…})`: with no listener, the event is never even built. */
  emit?: (event: GameEvent) => void;
}

export function createGame(state: GameState): Game {
  const game: Game = { state, heroes: [], enemies: [] };
  lineUp(game);
  return game;
}

/** The leader alone, at the first stage. */
export function newGame(seed: number): Game {
  const party = [newHero(LEADER)];
  return createGame({
    now: 0,
    random: { combat: seed >>> 0 },
    gold: 0,
    goldHundredths: 0,
    party,
    bench: [],
    road: { stage: 1, highestStage: 0, holding: false, wall: null, bossesBeatenAt: [] },
    fight: newFight(party, 1, 0),
    presence: newSitting(0),
    awayReport: null,
    totals: { wins: 0, losses: 0, kills: 0, battleGold: 0, passiveGold: 0 },
  });
}
