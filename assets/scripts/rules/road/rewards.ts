import { CORES_FOR_A_FIRST_WIN } from '../../data/realms';
import { coreOf } from '../daily/cores';
import { earn } from '../economy/gold';
import type { Game } from '../game';
import { companionsBetween, welcome } from '../heroes/party';
import { addItem } from '../items/warehouse';
import { gainExp } from '../leader/exp';
import { percentOf } from '../percent';
import { rollDrops } from '../trade/drops';
import type { Stage } from './stages';

export type WinKind = 'first' | 'again' | 'swept';

export function stageGold({ bonuses }: Readonly<Game>, { gold }: Stage): number {
  return percentOf(gold, 100 + bonuses.bounty);
}

/** What any win pays, fought or swept: gold, EXP and drops. */
export function payStage(game: Game, stage: Stage, win: WinKind): void {
  earn(game, 'battleGold', stageGold(game, stage));
  gainExp(game, stage);
  rollDrops(game, stage, win);
}

/** What a stage gives only once. */
export function payFirstClear(game: Game, stage: Stage): void {
  const { id, boss } = stage;
  if (boss) addItem(game, { item: coreOf(stage), count: CORES_FOR_A_FIRST_WIN });
  for (const heroId of companionsBetween(id - 1, id)) welcome(game, heroId);
}
