import { BATTLE, STAGES } from '../../../data/tuning';
import { percentOf, type Game, type GameState, type Stage, type WinKind } from '../../core';
import { earn } from '../../party';

export function stageGold({ bonuses }: Readonly<Game>, { gold }: Stage): number {
  return percentOf(gold, 100 + bonuses.bounty);
}

/** Whether a quick win there would pay less than the stage's gold. */
export function paysByTime({ road }: GameState, { id }: Stage): boolean {
  return road.highestStage >= BATTLE.routsFromStage && id > STAGES.lastPlain && id <= road.reached;
}

/** What is left of `gold` where a stage pays by time, for a fight and a march that took so long. */
export function goldByTime(gold: number, tookMs: number): number {
  return tookMs < BATTLE.fullPayMs ? Math.floor((gold * tookMs) / BATTLE.fullPayMs) : gold;
}

/** For the fight that has just been won, and the march after it. */
export function fightGold(game: Readonly<Game>): number {
  const { state, stage } = game;
  const gold = stageGold(game, stage);
  return paysByTime(state, stage) ? goldByTime(gold, state.now - state.fight.startedAt + BATTLE.marchMs) : gold;
}

/** What any win pays, fought or swept: its gold, and whatever the other systems add. */
export function payStage(game: Game, stage: Stage, win: WinKind, gold = stageGold(game, stage)): void {
  const { onWin } = game.hooks;
  earn(game, 'battleGold', gold);
  for (let at = 0; at < onWin.length; at++) onWin[at](game, stage, win);
}
