// A caravan waits at the post for as long as it takes. Loading it starts the wait for the next, so it needs no clock.
import { CARAVAN, ORDER_IDS, ORDERS, type OrderId } from '../../../data/base/caravans';
import type { Game, GameState, Refusal } from '../../core';
import { addItem, lackingItems, takeItems } from '../../party';
import { levelOf, unlessBuilt } from './site';
import type { BaseState, Caravan } from './state';

/** The one that is there now, or has last been loaded. */
export function caravanOf({ base: { caravan }, now }: GameState): Caravan {
  const isReplaced = caravan.loaded.length > 0 && now >= caravan.nextAt;
  return isReplaced ? { number: caravan.number + 1, loaded: [], nextAt: 0 } : caravan;
}

export function ordersOf({ number }: Caravan): OrderId[] {
  const first = number * CARAVAN.orders;
  return Array.from({ length: CARAVAN.orders }, (_, index) => ORDER_IDS[(first + index) % ORDER_IDS.length]);
}

export function caravanRoom({ techs }: BaseState): number {
  return techs.includes('ice_roads') ? CARAVAN.orders : 1;
}

export function orderRefusal(state: GameState, order: OrderId): Refusal | undefined {
  const caravan = caravanOf(state);
  const unbuilt = unlessBuilt(state.base, 'caravan_post');
  if (unbuilt) return unbuilt;
  if (!ordersOf(caravan).includes(order)) return { reason: 'no_such_choice' };
  if (caravan.loaded.includes(order)) return { reason: 'order_filled' };
  if (caravan.loaded.length >= caravanRoom(state.base)) return { reason: 'caravan_full' };
  return lackingItems(state, ORDERS[order].goods);
}

export function hasOrderToFill(state: GameState): boolean {
  return ordersOf(caravanOf(state)).some((order) => !orderRefusal(state, order));
}

export function fillOrder(game: Game, order: OrderId): Refusal | undefined {
  const { state } = game;
  const refusal = orderRefusal(state, order);
  if (refusal) return refusal;

  const { number, loaded, nextAt } = caravanOf(state);
  const awayMs = CARAVAN.awayMs[levelOf(state.base, 'caravan_post') - 1];
  state.base.caravan = { number, loaded: [...loaded, order], nextAt: loaded.length > 0 ? nextAt : state.now + awayMs };
  takeItems(game, ORDERS[order].goods);
  for (const stack of ORDERS[order].pay) addItem(game, stack);
}
