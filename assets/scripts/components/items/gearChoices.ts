// What the gear popup lists under the slots.
import type { HeroId } from '../../data/heroes';
import { combineBonuses, isOpen } from '../../rules/core';
import {
  ofType,
  outfitOf,
  outfitSources,
  outfitWith,
  outfitWithout,
  setsAmong,
  slotLevelsOf,
  tonicPerk,
  wearableOf,
  wearerOf,
  type Entry,
  type SlotType,
} from '../../rules/party';
import { fittingOf, gearPower } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { bonusLines, effectWords, perkLines } from '../text/effects';
import { amount, listed, words } from '../text/words';
import { setLines, type Change } from './itemWords';
import { tinted } from './Note';

interface Choice {
  entry: Entry;
  change: Change;
}

/** What is in the slot, then each item that fits, the strongest first: a free copy, or else those that others wear. */
export function choicesFor(heroId: HeroId, type: SlotType, worn: Entry | undefined): Choice[] {
  const { items } = GlobalThis.state;
  const fitting = fittingOf(GlobalThis.state, heroId);
  const before = outfitOf(items, heroId);
  const pieces = ofType(items.entries, type);
  const free = pieces.filter((entry) => !wearerOf(items, entry));
  const others = pieces
    .filter((entry) => (free.find(({ item }) => item === entry.item) ?? entry) === entry)
    .filter(({ item }) => !before.some((piece) => piece.item === item))
    .map((entry): Choice => ({ entry, change: { heroId, before, after: outfitWith(before, entry, worn) } }))
    .sort((a, b) => gearPower(fitting, b.change.after) - gearPower(fitting, a.change.after));
  return worn ? [{ entry: worn, change: { heroId, before, after: outfitWithout(before, worn) } }, ...others] : others;
}

/** All that the hero's outfit gives, and the tonics that are working. */
export function summaryLines(heroId: HeroId): string[] {
  const { items } = GlobalThis.state;
  const outfit = outfitOf(items, heroId);
  const bonuses = bonusLines(combineBonuses(outfitSources(outfit, slotLevelsOf(GlobalThis.state, heroId))));
  const uniques = outfit.flatMap(({ item }) => {
    const unique = wearableOf(item)?.unique;
    return unique ? `${tinted('amber', words(`item.${item}.name`))} ${effectWords(unique)}` : [];
  });
  const tonics = items.tonics.map(({ item, fightsLeft }) => {
    const perk = listed(perkLines(tonicPerk(item) ?? {}));
    return words('bag.tonic', { name: words(`item.${item}.name`), perk, fights: amount(fightsLeft) });
  });
  return [
    tinted('muted', words(isOpen(GlobalThis.state, 'forge') ? 'bag.gear.tip_enhance' : 'bag.gear.tip')),
    ...(bonuses.length > 0 ? [listed(bonuses)] : []),
    ...tonics.map((line) => tinted('jade', line)),
    ...setsAmong(outfit).flatMap((set) => setLines(set, outfit)),
    ...uniques,
  ];
}
