import type { HeroId, RarityId } from '../../../data/heroes';
import type { ItemId } from '../../../data/items';
import { unlessOpen, type Game, type Handlers, type Refusal } from '../../core';
import { findEntry, setLocked, takeOff, wear, type AutoSellFilter, type Entry } from '../../party';
import type { Gains } from '../leader';
import { setAutoSell } from './autoSell';
import { wearBest, wearBestParty } from './bestGear';
import { useItem } from './consumables';
import { enhance, type EnhanceAmount } from './enhancing';
import { sellItem, sellLots, spareLots, valuableLots } from './selling';

export type ItemCommand =
  | { type: 'Wear'; heroId: HeroId; uid: number; replacing?: number }
  | { type: 'TakeOff'; uid: number }
  | { type: 'WearBest'; heroId: HeroId }
  | { type: 'WearBestParty' }
  | { type: 'LockItem'; uid: number; locked: boolean }
  /** Raises the slot in which this piece is worn. */
  | { type: 'Enhance'; uid: number; amount: EnhanceAmount }
  | { type: 'UseItem'; uid: number; count: number }
  | { type: 'SellItem'; uid: number; count: number }
  | { type: 'SellValuables' }
  | { type: 'SellSpareGear'; upTo: RarityId }
  | { type: 'SetAutoSell'; filter: AutoSellFilter };

export type ItemReason =
  'no_such_item' | 'nothing_better' | 'fully_enhanced' | 'cannot_use' | 'nothing_to_learn' | 'nothing_to_sell';

export type ItemEvent =
  | { type: 'ItemUsed'; item: ItemId; count: number; gains: Gains }
  /** By a command. The auto-sell filter works in silence. */
  | { type: 'ItemsSold'; count: number; gold: number }
  | { type: 'TonicsSpent' };

function closed({ state }: Game): Refusal | undefined {
  return unlessOpen(state, 'warehouse');
}

function onEntry(game: Game, uid: number, act: (entry: Entry) => Refusal | undefined): Refusal | undefined {
  const entry = findEntry(game.state.items, uid);
  return closed(game) ?? (entry ? act(entry) : { reason: 'no_such_item' });
}

export const ITEM_HANDLERS: Handlers<ItemCommand> = {
  Wear: (game, { heroId, uid, replacing }) => onEntry(game, uid, (entry) => wear(game, heroId, entry, replacing)),
  TakeOff: (game, { uid }) => onEntry(game, uid, (entry) => takeOff(game, entry)),
  WearBest: (game, { heroId }) => closed(game) ?? wearBest(game, heroId),
  WearBestParty: (game) => closed(game) ?? wearBestParty(game),
  LockItem: (game, { uid, locked }) => onEntry(game, uid, (entry) => setLocked(game, entry, locked)),
  Enhance: (game, { uid, amount }) => onEntry(game, uid, (entry) => enhance(game, entry, amount)),
  UseItem: (game, { uid, count }) => onEntry(game, uid, (entry) => useItem(game, entry, count)),
  SellItem: (game, { uid, count }) => onEntry(game, uid, (entry) => sellItem(game, entry, count)),
  SellValuables: (game) => closed(game) ?? sellLots(game, valuableLots(game.state)),
  SellSpareGear: (game, { upTo }) => closed(game) ?? sellLots(game, spareLots(game.state, upTo)),
  SetAutoSell: (game, { filter }) => unlessOpen(game.state, 'auto_sell') ?? setAutoSell(game, filter),
};
