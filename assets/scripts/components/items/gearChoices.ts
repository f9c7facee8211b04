// What the gear popup lists under the slots.
import type { HeroId } from '../../data/heroes';
import { sumBonuses } from '../../rules/core';
import {
  ofType,
  outfitOf,
  outfitSources,
  outfitWith,
  outfitWithout,
  setsAmong,
  tonicPerk,
  wearableOf,
  wearerOf,
  type Entry,
  type SlotType,
} from '../../rules/party';
import { gearPower } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { bonusLines, effectWords, perkLines } from '../text/effects';
import { amount, listed, words } from '../text/words';
import { setLines, type Change } from './itemWords';
import { tinted } from './Note';

interface Choice {
  entry: Entry;
  change: Change;
}

/** What is in the slot, then the best free copy of each item that fits and what others wear, the strongest first. */
export function choicesFor(heroId: HeroId, type: SlotType, worn: Entry | undefined): Choice[] {
  const { items } = GlobalThis.state;
  const before = outfitOf(items, heroId);
  const fitting = ofType(items.entries, type).sort((a, b) => b.level - a.level);
  const free = fitting.filter((entry) => !wearerOf(items, entry));
  const isBestFree = (entry: Entry): boolean => free.find(({ item }) => item === entry.item) === entry;
  const others = fitting
    .filter((entry) => !free.includes(entry) || isBestFree(entry))
    .filter(({ item, level }) => !before.some((piece) => piece.item === item && piece.level === level))
    .map((entry): Choice => ({ entry, change: { heroId, before, after: outfitWith(before, entry, worn) } }))
    .sort((a, b) => gearPower(heroId, b.change.after) - gearPower(heroId, a.change.after));
  return worn ? [{ entry: worn, change: { heroId, before, after: outfitWithout(before, worn) } }, ...others] : others;
}

/** All that the hero's outfit gives, and the tonics that are working. */
export function summaryLines(heroId: HeroId): string[] {
  const { items } = GlobalThis.state;
  const outfit = outfitOf(items, heroId);
  const bonuses = bonusLines(sumBonuses(outfitSources(outfit)));
  const uniques = outfit.flatMap(({ item }) => {
    const unique = wearableOf(item)?.unique;
    return unique ? `${tinted('amber', words(`item.${item}.name`))} ${effectWords(unique)}` : [];
  });
  const tonics = items.tonics.map(({ item, fightsLeft }) => {
    const perk = listed(perkLines(tonicPerk(item) ?? {}));
    return words('bag.tonic', { name: words(`item.${item}.name`), perk, fights: amount(fightsLeft) });
  });
  return [
    tinted('muted', words('bag.gear.tip')),
    ...(bonuses.length > 0 ? [listed(bonuses)] : []),
    ...tonics.map((line) => tinted('jade', line)),
    ...setsAmong(outfit).flatMap((set) => setLines(set, outfit)),
    ...uniques,
  ];
}
