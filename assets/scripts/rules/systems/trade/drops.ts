import type { ItemId } from '../../../data/items';
import { DROPS } from '../../../data/trade/drops';
import { draw, drawWeighted, isOpen, type Game, type Stage, type WinKind } from '../../core';
import { isGear } from '../../party';
import { addDrop } from '../items';
import { firstPrizes, lootTable, totalWeight, type Loot } from './lootTables';
import { firstChapterOf } from './regions';

interface StageDrops {
  /** Gear first. A chance is for one search, and counts the party's drop bonus. */
  items: { item: ItemId; chancePercent: number }[];
  winsToGear: number;
}

/** Each whole hundred is a sure find, and the rest a chance of one more. */
function findPercent({ bonuses }: Readonly<Game>, { boss }: Stage): number {
  return ((boss ? DROPS.bossFindPercent : DROPS.findPercent) * (100 + bonuses.drop)) / 100;
}

export function dropsOf(game: Readonly<Game>, stage: Stage): StageDrops {
  const { all } = lootTable(stage.level.region, stage.boss);
  const percentPerWeight = findPercent(game, stage) / totalWeight(all);
  return {
    items: all.map(({ item, weight }) => ({ item, chancePercent: weight * percentPerWeight })),
    winsToGear: DROPS.winsToGear - game.state.trade.winsWithoutGear,
  };
}

function pick(game: Game, loot: readonly Loot[]): ItemId {
  return drawWeighted(game, 'loot', loot, ({ weight }) => weight).item;
}

function drop(game: Game, item: ItemId): void {
  const { totals, trade } = game.state;
  totals.drops += 1;
  if (isGear(item)) trade.winsWithoutGear = 0;
  addDrop(game, { item, count: 1 });
}

function search(game: Game, stage: Stage, loot: readonly Loot[]): void {
  const finds = Math.floor(findPercent(game, stage) / 100 + draw(game, 'loot'));
  for (let found = 0; found < finds; found++) drop(game, pick(game, loot));
}

export function rollDrops(game: Game, stage: Stage, win: WinKind): void {
  const { state } = game;
  if (win === 'skipped' || !isOpen(state, 'warehouse')) return;
  const { trade, now } = state;
  const { region } = stage.level;
  const { all, gear } = lootTable(region, stage.boss);

  trade.winsWithoutGear += 1;
  if (win === 'first' && stage.boss) {
    drop(game, firstPrizes(region)[stage.chapter - firstChapterOf(region)] ?? pick(game, gear));
  }
  if (win === 'swept') {
    search(game, stage, all);
  } else if (now >= trade.searchAt) {
    trade.searchAt = now + DROPS.searchEveryMs;
    search(game, stage, all);
  }
  if (trade.winsWithoutGear >= DROPS.winsToGear) drop(game, pick(game, gear));
}
