import { ITEMS, type Stack } from '../../../data/items';
import type { Game } from '../../core';
import { addItem, type AutoSellFilter, type ItemState } from '../../party';
import { isSpareKind, surplusOf, takePayment } from './selling';

/** It works on what drops from now on, and leaves alone what is in the warehouse. */
export function setAutoSell(game: Game, { valuables, gearUpTo }: AutoSellFilter): undefined {
  game.state.items.autoSell = { valuables, gearUpTo };
  game.emit?.({ type: 'ItemsChanged' });
}

function unwantedCount(items: ItemState, { item, count }: Stack): number {
  const { valuables, gearUpTo } = items.autoSell;
  if (ITEMS[item].type === 'valuable') return valuables ? count : 0;
  if (gearUpTo === null || !isSpareKind(item, gearUpTo)) return 0;
  return Math.max(count + Math.min(surplusOf(items, item), 0), 0);
}

/** `addItem` for what an enemy drops: whatever the filter names is sold on the spot. */
export function addDrop(game: Game, drop: Stack): void {
  const sold = unwantedCount(game.state.items, drop);
  if (sold > 0) takePayment(game, sold, ITEMS[drop.item].value * sold);
  addItem(game, { item: drop.item, count: drop.count - sold });
}
