import type { ItemId } from '../../../data/items';
import { LOCKS } from '../../../data/locks';
import type { RegionId } from '../../../data/regions';
import { SHRINE, SHRINE_STOCK, STAPLE_SECONDS, type PriceList } from '../../../data/trade/shrines';
import { stageId, type Game, type GameState, type Refusal } from '../../core';
import { addItem, changeGold, countOf, lackingGold } from '../../party';
import { firstChapterOf, nextRegion, reachedRegions } from './regions';

export const BUY_AMOUNTS = [1, 10, 'max'] as const;
export type BuyAmount = (typeof BUY_AMOUNTS)[number];

export interface Offer {
  item: ItemId;
  price: number;
  /** In one purchase. */
  most: number;
}

function usualIncome({ road }: GameState): number {
  return Math.ceil((road.highestStage * road.highestStage) / SHRINE.incomeDivisor);
}

function offersFrom(list: PriceList, goldPerUnit: number): Offer[] {
  const rows = Object.entries(list) as [ItemId, number][];
  return rows.map(([item, units]) => ({ item, price: units * goldPerUnit, most: SHRINE.mostAtOnce }));
}

function passOffers(state: GameState): Offer[] {
  const region = nextRegion(state);
  const item = region && LOCKS[stageId(firstChapterOf(region), 1)]?.key?.item;
  if (!item || countOf(state, item) > 0) return [];
  return [{ item, price: SHRINE.passSeconds * usualIncome(state), most: 1 }];
}

/** What every shrine sells, with the pass to the next region. */
export function stapleOffers(state: GameState): Offer[] {
  return offersFrom(STAPLE_SECONDS, usualIncome(state)).concat(passOffers(state));
}

export function localOffers(region: RegionId): Offer[] {
  return offersFrom(SHRINE_STOCK[region], 1);
}

export function offerOf(state: GameState, item: ItemId): Offer | undefined {
  const offers = stapleOffers(state).concat(reachedRegions(state).flatMap(localOffers));
  return offers.find((offer) => offer.item === item);
}

/** At least one, so that a buyer who can pay for none is told what one costs. */
export function countToBuy({ gold }: GameState, { price, most }: Offer, amount: BuyAmount): number {
  return Math.min(amount === 'max' ? Math.max(Math.floor(gold / price), 1) : amount, most);
}

export function buy(game: Game, item: ItemId, amount: BuyAmount): Refusal | undefined {
  const { state } = game;
  const offer = offerOf(state, item);
  if (!offer || !BUY_AMOUNTS.includes(amount)) return { reason: 'not_on_offer' };
  const count = countToBuy(state, offer, amount);
  const refusal = lackingGold(state, count * offer.price);
  if (refusal) return refusal;

  changeGold(game, -count * offer.price);
  addItem(game, { item, count });
  state.totals.bought += count;
  game.emit?.({ type: 'Bought', bought: { item, count } });
}
