import { combineBonuses, copyJson, FairDice, stageAt, type Dice, type Game, type GameState } from '../core';
import { lifeOf, partyProfile, refit } from '../party';
import { lineUp, newStageFight, stageEncounter } from '../systems/road';
import { HOOKS } from './hooks';
import { freshState } from './parts';

/** With no `dice` given, they are fair. */
export function createGame(state: GameState, dice: Dice = new FairDice()): Game {
  const life = lifeOf({ state, hooks: HOOKS });
  const game: Game = {
    state,
    hooks: HOOKS,
    dice,
    life,
    heroes: [],
    beast: undefined,
    bonuses: combineBonuses([]),
    stage: stageAt(state.fight.stage),
    encounter: stageEncounter(state.road, life, state.fight.stage),
    enemies: [],
    emit: undefined,
  };
  refit(game);
  lineUp(game);
  return game;
}

/** A game that shares nothing with this state, and plays faster than one made straight from a save. */
export function copyGame(state: GameState): Game {
  return createGame(copyJson(state));
}

/** Puts the party into a fresh fight at a stage, in a state that is not yet a game's. */
export function placeAtStage(state: GameState, id: number): void {
  const { profiles } = partyProfile({ state, hooks: HOOKS });
  state.fight = newStageFight(profiles, stageEncounter(state.road, lifeOf({ state, hooks: HOOKS }), id), id, state.now);
}

/** The leader alone, at the first stage. */
export function newGame(seed: number): Game {
  const state = freshState(seed);
  placeAtStage(state, 1);
  return copyGame(state);
}
