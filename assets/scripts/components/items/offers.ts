// What each button under an item would do: its caption, its look and its command.
import { BONUS_IDS } from '../../data/effects';
import { FEATURES } from '../../data/features';
import type { HeroId } from '../../data/heroes';
import { ITEMS } from '../../data/items';
import { ENHANCING } from '../../data/warehouse';
import type { Command, Refusal } from '../../rules';
import {
  countOf,
  isLockable,
  isWearable,
  keptBack,
  ownedCount,
  statsOf,
  wearerOf,
  wearRefusal,
  type Entry,
} from '../../rules/party';
import { isEnhanceable, quoteEnhance, sellingPrice, surplusOf, type EnhanceAmount } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import type { ButtonLook } from '../controls/TextButton';
import { bonusWords } from '../text/effects';
import { amount, listed, price, stageWords, words } from '../text/words';
import { pieceName } from './itemWords';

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
  const { item, level } = entry;
  const isMissed = isWearable(item)
    ? level > 0 || count > surplusOf(items, item)
    : count > 1 && ITEMS[item].type !== 'valuable';
  if (!isMissed) return undefined;
  return words('bag.ask.loss', {
    item: pieceName(entry),
    count: amount(count),
    gold: amount(sellingPrice(entry) * count),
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
  const caption = words(all ? 'bag.sell_all' : 'bag.sell_one', { gold: amount(sellingPrice(entry) * count) });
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

function shortfallWords(refusal: Refusal): string {
  if ('feature' in refusal)
    return words('bag.need.stage', { stage: stageWords(FEATURES[refusal.feature].opensAtStage) });
  if (!('missing' in refusal)) return words('bag.need.nothing');
  return words('item' in refusal ? 'bag.need.stones' : 'bag.need.gold', { missing: price(refusal.missing) });
}

export function enhanceOffer(entry: Entry, howFar: EnhanceAmount): Offer | undefined {
  const { gold, stones, toLevel, refusal } = quoteEnhance(GlobalThis.state, entry, howFar);
  if (!isEnhanceable(entry.item) || (howFar === 'max' && toLevel === entry.level + 1)) return undefined;
  const command: Command = { type: 'Enhance', uid: entry.uid, amount: howFar };
  const cost = toLevel > ENHANCING.mostLevels ? '' : `\n${words('bag.cost', { gold: price(gold), stones })}`;
  if (refusal) return { caption: shortfallWords(refusal) + cost, look: 'disabled', command };
  return { caption: words('bag.enhance', { level: toLevel }) + cost, look: 'jade', command };
}

/** The next level at which a stat moves: a small one takes several levels to gain a whole point. */
export function enhanceHint({ item, level }: Entry): string[] {
  const now = statsOf({ item, level });
  for (let next = level + 1; next <= ENHANCING.mostLevels; next++) {
    const then = statsOf({ item, level: next });
    const gains = BONUS_IDS.filter((id) => then[id] !== now[id]).map((id) =>
      bonusWords(id, (then[id] ?? 0) - (now[id] ?? 0)),
    );
    const stones = amount(countOf(GlobalThis.state, 'forge_stone'));
    if (gains.length > 0) return [words('bag.enhance_hint', { level: next, gains: listed(gains), stones })];
  }
  return [];
}
