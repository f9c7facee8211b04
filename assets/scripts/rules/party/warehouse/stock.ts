import { ITEM_IDS, ITEMS, type ItemId, type Stack } from '../../../data/items';
import type { Game, GameState, Refusal } from '../../core';
import { isSpendable, removeCopies, restack, storeCopies } from './entries';
import { isWearable } from './outfits';
import type { Entry, ItemState } from './state';

/** The unlocked before the locked. */
function spendable(items: ItemState, item: ItemId): Entry[] {
  return items.entries
    .filter((entry) => entry.item === item && isSpendable(items, entry))
    .sort((a, b) => Number(a.locked) - Number(b.locked));
}

function totalCount(entries: readonly Stack[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

export function ownedCount({ entries }: ItemState, item: ItemId): number {
  let count = 0;
  for (let at = 0; at < entries.length; at++) if (entries[at].item === item) count += entries[at].count;
  return count;
}

/** How many can be spent: gear that is worn or locked does not count. */
export function countOf({ items }: GameState, item: ItemId): number {
  return items.entries.reduce(
    (sum, entry) => (entry.item === item && isSpendable(items, entry) ? sum + entry.count : sum),
    0,
  );
}

/** `countOf` for every item of which any can be spent, in one pass. */
export function countsOf({ items }: GameState): Map<ItemId, number> {
  const counts = new Map<ItemId, number>();
  items.entries.forEach((entry) => {
    if (isSpendable(items, entry)) counts.set(entry.item, (counts.get(entry.item) ?? 0) + entry.count);
  });
  return counts;
}

/** What there is more of than in an earlier `countsOf`, in the table's order. */
export function itemsGainedSince(state: GameState, before: ReadonlyMap<ItemId, number>): Stack[] {
  const counts = countsOf(state);
  const changes = ITEM_IDS.map((item) => ({ item, count: (counts.get(item) ?? 0) - (before.get(item) ?? 0) }));
  return changes.filter(({ count }) => count > 0);
}

/** For what is bought, crafted or awarded. What an enemy drops goes through `addDrop`, and the auto-sell filter. */
export function addItem(game: Game, { item, count }: Stack): void {
  if (count === 0) return;
  storeCopies(game.state.items, { item, count, locked: false });
  game.emit?.({ type: 'ItemGained', item, count });
  game.emit?.({ type: 'ItemsChanged' });
}

export function lackingItems(state: GameState, cost: readonly Stack[]): Refusal | undefined {
  for (const { item } of cost) {
    const missing = totalCount(cost.filter((stack) => stack.item === item)) - countOf(state, item);
    if (missing > 0) return { reason: 'not_enough_items', item, missing };
  }
}

/** Check `lackingItems` first. */
export function takeItems(game: Game, cost: readonly Stack[]): void {
  const { items } = game.state;
  for (const { item, count } of cost) {
    let owed = count;
    for (const entry of spendable(items, item)) {
      const taken = Math.min(owed, entry.count);
      removeCopies(items, entry, taken);
      owed -= taken;
    }
  }
  game.emit?.({ type: 'ItemsChanged' });
}

/** Whether a lock would stop anything. */
export function isLockable(item: ItemId): boolean {
  return isWearable(item) || ITEMS[item].value > 0;
}

export function setLocked(game: Game, entry: Entry, locked: boolean): Refusal | undefined {
  if (locked && !isLockable(entry.item)) return { reason: 'not_for_sale' };
  entry.locked = locked;
  restack(game.state.items, entry);
  game.emit?.({ type: 'ItemsChanged' });
}
