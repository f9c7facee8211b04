// What each button under an item would do: its caption, its look and its command.
import type { HeroId } from '../../data/heroes';
import { ITEMS } from '../../data/items';
import type { Command } from '../../rules';
import { isLockable, isWearable, keptBack, ownedCount, wearerOf, wearRefusal, type Entry } from '../../rules/party';
import { surplusOf } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import type { ButtonLook } from '../controls/TextButton';
import { amount, words } from '../text/words';

export interface Offer {
  caption: string;
  look: ButtonLook;
  command: Command;
  /** What would be lost, if it cannot be undone and may be missed. The player is asked first. */
  loss?: string;
}

export function wearOffer(entry: Entry, heroId: HeroId): Offer | undefined {
  const { state } = GlobalThis;
  const { uid } = entry;
  if (!isWearable(entry.item)) return undefined;
  if (wearerOf(state.items, entry) === heroId) {
    return { caption: words('bag.take_off'), look: 'paper', command: { type: 'TakeOff', uid } };
  }
  const command: Command = { type: 'Wear', heroId, uid };
  if (wearRefusal(state, heroId, entry)) return { caption: words('bag.need.gourd'), look: 'disabled', command };
  return { caption: words('bag.wear'), look: 'red', command };
}

export function lockOffer({ uid, item, locked }: Entry): Offer | undefined {
  if (!locked && !isLockable(item)) return undefined;
  const caption = words(locked ? 'bag.unlock' : 'bag.lock');
  return { caption, look: 'paper', command: { type: 'LockItem', uid, locked: !locked } };
}

/** Nothing for what would not be missed: valuables, spare gear, and one of anything else. */
function saleLoss(entry: Entry, count: number): string | undefined {
  const { items } = GlobalThis.state;
  const { item } = entry;
  const isMissed = isWearable(item) ? count > surplusOf(items, item) : count > 1 && ITEMS[item].type !== 'valuable';
  if (!isMissed) return undefined;
  return words('bag.ask.loss', {
    item: words(`item.${item}.name`),
    count: amount(count),
    gold: amount(ITEMS[item].value * count),
    left: amount(ownedCount(items, item) - count),
  });
}

/** Of one copy or, when there are more, of all. It says so if the entry is kept back. */
export function sellOffer(entry: Entry, all: boolean): Offer | undefined {
  const { items } = GlobalThis.state;
  const { uid, item } = entry;
  const isKept = keptBack(items, entry) !== undefined;
  if (ITEMS[item].value === 0 || (all && (isKept || entry.count === 1))) return undefined;
  const count = all ? entry.count : 1;
  const command: Command = { type: 'SellItem', uid, count };
  const caption = words(all ? 'bag.sell_all' : 'bag.sell_one', { gold: amount(ITEMS[item].value * count) });
  if (isKept) {
    const why = words(entry.locked ? 'bag.locked' : 'bag.worn');
    return { caption: `${caption.split('\n')[0]}\n${why}`, look: 'disabled', command };
  }
  return { caption, look: 'paper', command, loss: saleLoss(entry, count) };
}

export function useOffer(entry: Entry, all: boolean): Offer | undefined {
  if (ITEMS[entry.item].type !== 'consumable' || (all && entry.count === 1)) return undefined;
  const count = all ? entry.count : 1;
  return {
    caption: words('bag.use', { count: amount(count) }),
    look: all ? 'jade' : 'red',
    command: { type: 'UseItem', uid: entry.uid, count },
  };
}
