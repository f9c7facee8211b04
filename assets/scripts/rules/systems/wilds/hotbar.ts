import type { ItemId, Stack } from '../../../data/items';
import { FOOD_IDS, HOTBAR_ITEM_IDS, ORB_IDS, WEAPON_IDS, type HotbarItemId } from '../../../data/wilds/kit';
import type { Game, Refusal } from '../../core';
import { addItem, lackingItems, ownedCount } from '../../party';
import { eat } from './needs';

function isAmong<Id extends ItemId>(ids: readonly Id[], item: ItemId): item is Id {
  return ids.some((id) => id === item);
}

export function fitsHotbar(item: ItemId): item is HotbarItemId {
  return isAmong(HOTBAR_ITEM_IDS, item);
}

/** An item that is in another slot already changes places with this slot's. */
export function setHotbar(game: Game, slot: number, item: ItemId | null): Refusal | undefined {
  const { hotbar } = game.state.wilds;
  if (hotbar[slot] === undefined || (item !== null && !fitsHotbar(item))) return { reason: 'not_for_hotbar' };

  if (item !== null && hotbar.includes(item)) hotbar[hotbar.indexOf(item)] = hotbar[slot];
  hotbar[slot] = item;
  game.emit?.({ type: 'HotbarChanged' });
}

/** Eats food, wields a weapon, or readies a grade of orb. */
export function useKit(game: Game, item: ItemId): Refusal | undefined {
  const { state } = game;
  if (!fitsHotbar(item)) return { reason: 'not_for_hotbar' };
  if (isAmong(FOOD_IDS, item)) return eat(game, item);
  if (ownedCount(state.items, item) === 0) return lackingItems(state, [{ item, count: 1 }]);

  if (isAmong(WEAPON_IDS, item)) state.wilds.weapon = item;
  if (isAmong(ORB_IDS, item)) state.wilds.orb = item;
  game.emit?.({ type: 'HotbarChanged' });
}

/** What is found or made also takes an empty slot, so that a newcomer need not know of the backpack. */
export function pocket(game: Game, stack: Stack): void {
  const { hotbar } = game.state.wilds;
  const { item } = stack;
  addItem(game, stack);
  if (fitsHotbar(item) && !hotbar.includes(item) && hotbar.includes(null)) setHotbar(game, hotbar.indexOf(null), item);
}
