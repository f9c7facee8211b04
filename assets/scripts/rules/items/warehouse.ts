import type { ItemId, Stack } from '../../data/items';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import type { GameState } from '../state';

/** How many can be spent: those that are worn or locked do not count. */
export function countOf({ items }: GameState, item: ItemId): number {
  return items.entries.reduce((sum, entry) => sum + (entry.item === item ? entry.count : 0), 0);
}

export function addItem(game: Game, { item, count }: Stack): void {
  const { entries } = game.state.items;
  const entry = entries.find((each) => each.item === item);
  if (entry) entry.count += count;
  else entries.push({ item, count });
  game.emit?.({ type: 'ItemGained', item, count });
  game.emit?.({ type: 'ItemsChanged' });
}

export function lackingItems(state: GameState, cost: readonly Stack[]): Refusal | undefined {
  for (const { item, count } of cost) {
    const missing = count - countOf(state, item);
    if (missing > 0) return { reason: 'not_enough_items', item, missing };
  }
}

/** Check `lackingItems` first. */
export function takeItems(game: Game, cost: readonly Stack[]): void {
  for (const { item, count } of cost) {
    for (const entry of game.state.items.entries) if (entry.item === item) entry.count -= count;
  }
  game.emit?.({ type: 'ItemsChanged' });
}
