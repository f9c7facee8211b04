// The fight under way on the road: the one that the save holds.
import {
  enemyFighters,
  foeBodies,
  heroBody,
  inArena,
  playFight,
  type Arena,
  type Encounter,
  type Fight,
  type Outcome,
  type Profile,
} from '../../combat';
import { stageAt, type Game } from '../../core';
import type { StageFight } from '../../party';
import { rulesOfBout } from './bouts';
import { stageEncounter } from './encounters';

export function newStageFight(party: readonly Profile[], encounter: Encounter, id: number, now: number): StageFight {
  const heroes = party.map((profile) => heroBody(profile, now));
  const enemies = foeBodies(encounter, now);
  return { stage: id, bout: null, startedAt: now, opened: false, heroes, enemies, wipedAt: null, endedAt: null };
}

/** Points the fighters at the state's fight. */
export function lineUp(game: Game): void {
  const { state, heroes } = game;
  const { fight, road } = state;
  for (let slot = 0; slot < heroes.length; slot++) heroes[slot].body = fight.heroes[slot];
  game.stage = stageAt(fight.stage);
  const { bout } = fight;
  game.encounter = bout ? rulesOfBout(game, bout).encounter(bout.index) : stageEncounter(road, game.life, fight.stage);
  game.enemies = enemyFighters(game.encounter, fight);
}

function fightOf({ state, heroes, beast, enemies, emit }: Game): Fight {
  return { clock: state, record: state.fight, heroes, beast, enemies, totals: state.totals, emit };
}

/** Plays it to its outcome, or else through all that is due by `untilAt`. */
export function playStageFight(game: Game, untilAt: number): Outcome | undefined {
  const { state, dice } = game;
  dice.seed = state.random.combat | 0;
  const outcome = playFight(fightOf(game), game.encounter, dice, untilAt);
  state.random.combat = dice.seed >>> 0;
  return outcome;
}

/** For what a command does to it out of turn. Nothing that is left to luck belongs here: the stream stays put. */
export function inStageArena<Result>(game: Game, play: (arena: Arena) => Result): Result {
  game.dice.seed = game.state.random.combat | 0;
  return inArena(fightOf(game), game.encounter, game.dice, play);
}

export function timeLeftMs({ state: { fight, now }, encounter }: Readonly<Game>): number {
  return fight.startedAt + encounter.limitMs - (fight.endedAt ?? now);
}
