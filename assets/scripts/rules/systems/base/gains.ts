import { ITEM_IDS } from '../../../data/items';
import type { Game, Refusal } from '../../core';
import { ownedCount } from '../../party';

/** Tells of all that a command brings. It counts the warehouse, so that no tray, refund or load can be left out. */
export function tellingGains(game: Game, act: () => Refusal | undefined): Refusal | undefined {
  if (!game.emit) return act();
  const { items } = game.state;
  const before = ITEM_IDS.map((item) => ownedCount(items, item));
  const refusal = act();
  const changes = ITEM_IDS.map((item, index) => ({ item, count: ownedCount(items, item) - before[index] }));
  const stacks = changes.filter(({ count }) => count > 0);
  if (stacks.length > 0) game.emit({ type: 'ProduceCollected', stacks });
  return refusal;
}
