// The fight under way on the road: the one that the save holds.
import { BATTLE } from '../../../data/tuning';
import {
  enemyFighters,
  foeBodies,
  foesHp,
  heroBody,
  inArena,
  playFight,
  type Arena,
  type Fight,
  type Outcome,
  type Profile,
} from '../../combat';
import { stageAt, type Game, type GameState, type Road } from '../../core';
import type { StageFight } from '../../party';
import { stageEncounter } from './encounters';

export function newStageFight(road: Road, party: readonly Profile[], id: number, now: number): StageFight {
  const heroes = party.map((profile) => heroBody(profile, now));
  const enemies = foeBodies(stageEncounter(road, id), now);
  return { stage: id, startedAt: now, opened: false, heroes, enemies, wipedAt: null, endedAt: null };
}

/** Points the fighters at the state's fight. */
export function lineUp(game: Game): void {
  const { state, heroes } = game;
  const { fight, road } = state;
  for (let slot = 0; slot < heroes.length; slot++) heroes[slot].body = fight.heroes[slot];
  game.stage = stageAt(fight.stage);
  game.enemies = enemyFighters(stageEncounter(road, fight.stage), fight);
}

function fightOf({ state, heroes, enemies, emit }: Game): Fight {
  return { clock: state, record: state.fight, heroes, enemies, totals: state.totals, emit };
}

/** Plays it to its outcome, or else through all that is due by `untilAt`. */
export function playStageFight(game: Game, untilAt: number): Outcome | undefined {
  const { state, dice } = game;
  dice.seed = state.random.combat | 0;
  const outcome = playFight(fightOf(game), stageEncounter(state.road, state.fight.stage), dice, untilAt);
  state.random.combat = dice.seed >>> 0;
  return outcome;
}

/** For what a command does to it out of turn. Nothing that is left to luck belongs here: the stream stays put. */
export function inStageArena<Result>(game: Game, play: (arena: Arena) => Result): Result {
  const { road, fight, random } = game.state;
  game.dice.seed = random.combat | 0;
  return inArena(fightOf(game), stageEncounter(road, fight.stage), game.dice, play);
}

/** What is left of the stage's own HP. */
export function stageHp({ road, fight }: GameState): number {
  return foesHp(stageEncounter(road, fight.stage), fight.enemies);
}

export function timeLeftMs({ startedAt, endedAt }: StageFight, now: number): number {
  return startedAt + BATTLE.limitMs - (endedAt ?? now);
}
