import { RARITY_IDS, type RarityId } from '../../../data/heroes';
import { ITEMS, type ItemId } from '../../../data/items';
import { BATTLE } from '../../../data/tuning';
import type { Game, GameState, Refusal } from '../../core';
import {
  earn,
  isGear,
  isWearable,
  keptBack,
  lackingCopies,
  ownedCount,
  removeCopies,
  type Entry,
  type ItemState,
} from '../../party';

/** So many copies of one entry, to be sold. */
export interface Lot {
  entry: Entry;
  count: number;
}

export function lotsWorth(lots: readonly Lot[]): number {
  return lots.reduce((sum, { entry, count }) => sum + ITEMS[entry.item].value * count, 0);
}

export function valuableLots({ items }: GameState): Lot[] {
  const valuables = items.entries.filter((entry) => ITEMS[entry.item].type === 'valuable' && !entry.locked);
  return valuables.map((entry) => ({ entry, count: entry.count }));
}

export function valuablesWorth(state: GameState): number {
  return lotsWorth(valuableLots(state));
}

/** Whether spare copies of the item are among the gear up to a rarity. */
export function isSpareKind(item: ItemId, upTo: RarityId): boolean {
  const { rarity, value } = ITEMS[item];
  return isWearable(item) && value > 0 && RARITY_IDS.indexOf(rarity) <= RARITY_IDS.indexOf(upTo);
}

/** The copies owned beyond those that a whole party could wear; negative while more could be worn. */
export function surplusOf(items: ItemState, item: ItemId): number {
  return ownedCount(items, item) - (isGear(item) ? BATTLE.partySize : 1);
}

/** What is locked or worn is never spare. */
export function spareLots({ items }: GameState, upTo: RarityId): Lot[] {
  return items.entries
    .filter((entry) => isSpareKind(entry.item, upTo) && !keptBack(items, entry))
    .map((entry) => ({ entry, count: Math.min(entry.count, surplusOf(items, entry.item)) }))
    .filter(({ count }) => count > 0);
}

export function takePayment(game: Game, count: number, gold: number): void {
  game.state.totals.sold += count;
  earn(game, 'saleGold', gold);
}

export function sellLots(game: Game, lots: readonly Lot[]): Refusal | undefined {
  if (lots.length === 0) return { reason: 'nothing_to_sell' };
  const gold = lotsWorth(lots);
  const count = lots.reduce((sum, lot) => sum + lot.count, 0);
  for (const lot of lots) removeCopies(game.state.items, lot.entry, lot.count);
  takePayment(game, count, gold);
  game.emit?.({ type: 'ItemsSold', count, gold });
  game.emit?.({ type: 'ItemsChanged' });
}

function sellRefusal({ items }: GameState, entry: Entry, count: number): Refusal | undefined {
  if (ITEMS[entry.item].value === 0) return { reason: 'not_for_sale' };
  return lackingCopies(entry, count) ?? keptBack(items, entry);
}

export function sellItem(game: Game, entry: Entry, count: number): Refusal | undefined {
  return sellRefusal(game.state, entry, count) ?? sellLots(game, [{ entry, count }]);
}
