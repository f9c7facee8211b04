// Which stage is fought next: going on after a win, farming and retrying after a loss, and the player's own choice.
import { BATTLE } from '../../../data/tuning';
import { rest, type Outcome } from '../../combat';
import type { Game, LossCause, Refusal } from '../../core';
import { idsOf, seat, type Bout } from '../../party';
import { recallResting, rulesOfBout, standInsFor } from './bouts';
import { climb } from './climb';
import { stageEncounter } from './encounters';
import { lineUp, newStageFight, playStageFight } from './fight';
import { isStageOpen, workOnLock } from './locks';
import { fightGold, payStage } from './rewards';

/** Plays until a fight begins or ends, and says so; or else through all that is due by `untilAt`. */
export function playRoad(game: Game, untilAt: number): boolean {
  const { state } = game;
  const { endedAt } = state.fight;
  if (endedAt === null) {
    const outcome = playStageFight(game, untilAt);
    if (outcome) endFight(game, outcome);
    return outcome !== undefined;
  }
  if (endedAt + BATTLE.marchMs > untilAt) return false;
  state.now = Math.max(state.now, endedAt + BATTLE.marchMs);
  if (state.fight.sequel) {
    startBout(game, state.fight.sequel);
  } else {
    recallResting(game);
    climb(game);
    startNextFight(game);
  }
  return true;
}

function endFight(game: Game, outcome: Outcome): void {
  game.state.fight.endedAt = game.state.now;
  const { bout } = game.state.fight;
  if (bout) endBout(game, bout, outcome);
  else if (outcome === 'won') win(game);
  else lose(game, outcome);
  const { afterFight } = game.hooks;
  for (let at = 0; at < afterFight.length; at++) afterFight[at](game);
}

function endBout(game: Game, bout: Bout, outcome: Outcome): void {
  const sequel = rulesOfBout(game, bout).end(game, bout.index, outcome);
  if (sequel) game.state.fight.sequel = sequel;
}

export function startNextFight(game: Game): void {
  recallResting(game);
  const { state } = game;
  const { wall } = state.road;
  const stage = wall && state.now < wall.retryAt ? wall.farmStage : state.road.stage;
  state.fight = newStageFight(game.heroes, stageEncounter(state.road, game.life, stage), stage, state.now);
  lineUp(game);
  game.emit?.({ type: 'BattleStarted', stage });
}

/** Gives up the fight or the march under way, for a bout. Everyone comes to it rested. */
export function startBout(game: Game, bout: Bout): void {
  const { state } = game;
  const encounter = rulesOfBout(game, bout).encounter(bout.index);
  recallResting(game);
  const own = idsOf(state.party);
  const standIns = standInsFor(game, bout);
  if (standIns) seat(game, standIns);
  rest(game.heroes, state.now);
  state.fight = newStageFight(game.heroes, encounter, state.fight.stage, state.now);
  state.fight.bout = bout;
  if (standIns) state.fight.resting = own;
  lineUp(game);
  game.emit?.({ type: 'BoutStarted', bout });
}

/** Gives up the fight under way. Between fights it does nothing, so that no tap shortens the march. */
export function restartFight(game: Game): void {
  if (game.state.fight.endedAt === null) startNextFight(game);
}

function win(game: Game): void {
  const { state, stage } = game;
  const { road, totals } = state;
  const { id, boss } = stage;
  const firstClear = id > road.highestStage;
  const gold = fightGold(game);
  totals.wins += 1;
  if (boss) totals.bossWins += 1;
  road.reached = Math.max(road.reached, id);
  if (firstClear) {
    road.highestStage = id;
    road.winsAtHighest = 0;
    if (boss) road.bossesBeatenAt.push(state.now);
  }

  game.emit?.({ type: 'BattleWon', stage: id, gold, firstClear });
  payStage(game, stage, firstClear ? 'first' : 'again', gold);
  if (firstClear) game.hooks.onFirstClear.forEach((hook) => hook(game, stage));
  if (id === road.highestStage) workOnLock(game);
  if (id !== road.stage) return;
  road.wall = null;
  if (!road.holding && isStageOpen(state, id + 1)) road.stage += 1;
}

function lose(game: Game, cause: LossCause): void {
  const { road, fight, totals, now } = game.state;
  const stageBefore = Math.max(fight.stage - 1, 1);
  totals.losses += 1;
  // The stage before may be a boss that the party beat only by luck: then it farms one further back.
  // A lost retry keeps that choice, or the party would lose to the boss and the wall in turn, and never earn.
  if (road.wall && fight.stage < road.stage) road.wall.farmStage = stageBefore;
  else road.wall = { cause, farmStage: road.wall?.farmStage ?? stageBefore, retryAt: now + BATTLE.retryMs };
  game.emit?.({ type: 'BattleLost', stage: fight.stage, cause });
}

export function selectStage(game: Game, id: number): Refusal | undefined {
  const { road, fight } = game.state;
  if (!isStageOpen(game.state, id)) return { reason: 'stage_locked' };

  if (id === road.stage) retrySoon(game);
  else road.wall = null;
  road.stage = id;
  if (fight.stage !== id && !fight.bout) restartFight(game);
  game.emit?.({ type: 'RoadChanged' });
}

export function setHolding(game: Game, holding: boolean): undefined {
  game.state.road.holding = holding;
  game.emit?.({ type: 'RoadChanged' });
}

/** At a wall, makes the next fight another try. */
export function retrySoon({ state }: Game): void {
  if (state.road.wall) state.road.wall.retryAt = state.now;
}

/** For a new life. The best stage of all lives stays. */
export function startOver(game: Game): void {
  Object.assign(game.state.road, { stage: 1, reached: 0, holding: false, wall: null });
  startNextFight(game);
  game.emit?.({ type: 'RoadChanged' });
}
