import { percentOf, type Game, type Stage, type WinKind } from '../../core';
import { earn } from '../../party';

export function stageGold({ bonuses }: Readonly<Game>, { gold }: Stage): number {
  return percentOf(gold, 100 + bonuses.bounty);
}

/** What any win pays, fought or swept: its gold, and whatever the other systems add. */
export function payStage(game: Game, stage: Stage, win: WinKind): void {
  const { onWin } = game.hooks;
  earn(game, 'battleGold', stageGold(game, stage));
  for (let at = 0; at < onWin.length; at++) onWin[at](game, stage, win);
}
