// Finding, splitting and stacking entries. The copy that is acted on always keeps its uid, so a screen can follow it.
import type { HeroId } from '../../../data/heroes';
import type { Refusal } from '../../core';
import { isWearable } from './outfits';
import type { Entry, ItemState } from './state';

export function findEntry({ entries }: ItemState, uid: number): Entry | undefined {
  return entries.find((entry) => entry.uid === uid);
}

export function wearers({ worn }: ItemState): HeroId[] {
  return Object.keys(worn) as HeroId[];
}

export function wearerOf(items: ItemState, { uid }: Entry): HeroId | undefined {
  return wearers(items).find((heroId) => items.worn[heroId]?.includes(uid));
}

/** For a pass over the whole warehouse. */
export function wearersByUid(items: ItemState): Map<number, HeroId> {
  const byUid = new Map<number, HeroId>();
  for (const heroId of wearers(items)) items.worn[heroId]?.forEach((uid) => byUid.set(uid, heroId));
  return byUid;
}

export function outfitOf(items: ItemState, heroId: HeroId): Entry[] {
  return (items.worn[heroId] ?? []).map((uid) => findEntry(items, uid)).filter((entry) => entry !== undefined);
}

/** Why an entry may not be sold. */
export function keptBack(items: ItemState, entry: Entry): Refusal | undefined {
  if (entry.locked) return { reason: 'item_locked' };
  if (wearerOf(items, entry)) return { reason: 'item_worn' };
}

/** Gear that is kept back cannot be consumed either. On anything else, a lock stops only a sale. */
export function isSpendable(items: ItemState, entry: Entry): boolean {
  return !isWearable(entry.item) || !keptBack(items, entry);
}

export function lackingCopies(entry: Entry, count: number): Refusal | undefined {
  if (!Number.isInteger(count) || count < 1) return { reason: 'bad_item_count' };
  if (count > entry.count) return { reason: 'not_enough_items', item: entry.item, missing: count - entry.count };
}

/** The unworn entry that these copies would stack with. */
function stackFor(items: ItemState, copies: Omit<Entry, 'uid'>): Entry | undefined {
  const { item, locked } = copies;
  const alike = (entry: Entry): boolean => entry.item === item && entry.locked === locked;
  return items.entries.find((entry) => entry !== copies && alike(entry) && !wearerOf(items, entry));
}

function append(items: ItemState, { item, count, locked }: Omit<Entry, 'uid'>): void {
  items.entries.push({ uid: items.nextUid, item, count, locked });
  items.nextUid += 1;
}

export function storeCopies(items: ItemState, copies: Omit<Entry, 'uid'>): void {
  const stack = stackFor(items, copies);
  if (stack) stack.count += copies.count;
  else append(items, copies);
}

export function removeCopies({ entries }: ItemState, entry: Entry, count: number): void {
  entry.count -= count;
  if (entry.count === 0) entries.splice(entries.indexOf(entry), 1);
}

/** Leaves one copy in the entry, and moves the rest to a new one. */
export function singleOut(items: ItemState, entry: Entry): void {
  if (entry.count > 1) append(items, { ...entry, count: entry.count - 1 });
  entry.count = 1;
}

/** After a change to an entry: it takes in the one that it has become like. */
export function restack(items: ItemState, entry: Entry): void {
  const stack = wearerOf(items, entry) ? undefined : stackFor(items, entry);
  if (!stack) return;
  entry.count += stack.count;
  removeCopies(items, stack, stack.count);
}
