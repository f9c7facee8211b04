// Which stage is fought next: going on after a win, farming and retrying after a loss, and the player's own choice.
import { BATTLE } from '../../data/tuning';
import { earn } from '../economy/gold';
import type { Game } from '../game';
import { companionsBetween, welcome } from '../heroes/party';
import type { Refusal } from '../refusal';
import type { LossCause, Road } from '../state';
import { lineUp, newFight } from './fighters';
import { LAST_STAGE, stageAt } from './stages';

export function isStageOpen({ highestStage }: Road, id: number): boolean {
  return Number.isInteger(id) && id >= 1 && id <= Math.min(highestStage + 1, LAST_STAGE);
}

export function startNextFight(game: Game): void {
  const { state } = game;
  const { wall } = state.road;
  const stage = wall && state.now < wall.retryAt ? wall.farmStage : state.road.stage;
  state.fight = newFight(state.party, stage, state.now);
  lineUp(game);
  game.emit?.({ type: 'BattleStarted', stage });
}

/** Gives up the fight under way. Between fights it does nothing, so that no tap shortens the march. */
export function restartFight(game: Game): void {
  if (game.state.fight.endedAt === null) startNextFight(game);
}

/** At a wall, makes the next fight another try. */
export function retrySoon({ state }: Game): void {
  if (state.road.wall) state.road.wall.retryAt = state.now;
}

export function win(game: Game): void {
  const { road, fight, totals, now } = game.state;
  const { id, boss, gold } = stageAt(fight.stage);
  const firstClear = id > road.highestStage;
  fight.endedAt = now;
  totals.wins += 1;
  if (firstClear) road.highestStage = id;
  if (firstClear && boss) road.bossesBeatenAt.push(now);
  if (id === road.stage) {
    road.wall = null;
    if (!road.holding && id < LAST_STAGE) road.stage += 1;
  }

  earn(game, 'battleGold', gold);
  game.emit?.({ type: 'BattleWon', stage: id, gold, firstClear });
  if (firstClear) for (const heroId of companionsBetween(id - 1, id)) welcome(game, heroId);
}

export function lose(game: Game, cause: LossCause): void {
  const { road, fight, totals, now } = game.state;
  const stageBefore = Math.max(fight.stage - 1, 1);
  fight.endedAt = now;
  totals.losses += 1;
  // The stage before may be a boss that the party beat only by luck: then it farms one further back.
  // A lost retry keeps that choice, or the party would lose to the boss and the wall in turn, and never earn.
  if (road.wall && fight.stage < road.stage) road.wall.farmStage = stageBefore;
  else road.wall = { cause, farmStage: road.wall?.farmStage ?? stageBefore, retryAt: now + BATTLE.retryMs };
  game.emit?.({ type: 'BattleLost', stage: fight.stage, cause });
}

export function selectStage(game: Game, id: number): Refusal | undefined {
  const { road, fight } = game.state;
  if (!isStageOpen(road, id)) return { reason: 'stage_locked' };

  if (id === road.stage) retrySoon(game);
  else road.wall = null;
  road.stage = id;
  if (fight.stage !== id) restartFight(game);
  game.emit?.({ type: 'RoadChanged' });
}

export function setHolding(game: Game, holding: boolean): undefined {
  game.state.road.holding = holding;
  game.emit?.({ type: 'RoadChanged' });
}
