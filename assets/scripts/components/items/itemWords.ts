// Items, sets and changes of outfit, as lines for a Note.
import { BONUS_IDS, type Effect } from '../../data/effects';
import type { HeroId } from '../../data/heroes';
import { ITEMS } from '../../data/items';
import type { Consumable } from '../../data/items/item';
import { KEEPSAKE_ITEMS } from '../../data/items/keepsakes';
import { PRODUCE_ITEMS } from '../../data/items/produce';
import { REMEDY_ITEMS } from '../../data/items/remedies';
import { SETS, type SetId } from '../../data/items/sets';
import { WILDS_ITEMS } from '../../data/items/wilds';
import { MINUTE_MS } from '../../data/tuning';
import { combineBonuses, type Source } from '../../rules/core';
import { outfitSources, setPieces, statsOf, type Piece } from '../../rules/party';
import { incomeOver } from '../../rules/systems/income';
import { gearPower } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { bonusLines, bonusWords, effectWords, perkLines } from '../text/effects';
import { amount, duration, listed, words } from '../text/words';
import { tinted } from './Note';
import { ventureLines } from './ventureUses';

const VENTURE_ITEMS = [KEEPSAKE_ITEMS, REMEDY_ITEMS, WILDS_ITEMS, PRODUCE_ITEMS];

export function pieceName({ item, level }: Piece): string {
  const name = words(`item.${item}.name`);
  return level > 0 ? `${name} +${String(level)}` : name;
}

function useWords({ use }: Consumable): string {
  switch (use.kind) {
    case 'income': {
      const gold = amount(incomeOver(GlobalThis.game, use.minutes));
      return words('bag.use.income', { time: duration(use.minutes * MINUTE_MS), gold });
    }
    case 'exp':
      return words('bag.use.exp', { wins: use.wins });
    case 'tonic':
      return words('bag.use.tonic', { perk: listed(perkLines(use.perk)), fights: use.fights });
  }
}

/** What the item is for. */
export function purposeLines(piece: Piece): string[] {
  const item = ITEMS[piece.item];
  if (item.type === 'consumable') return [useWords(item)];
  if (!('stats' in item)) {
    const isForTheRoad = !VENTURE_ITEMS.some((table) => piece.item in table);
    return [...(isForTheRoad ? [words(`bag.purpose.${item.type}`)] : []), ...ventureLines(piece.item)];
  }
  const lines = [listed(bonusLines(statsOf(piece)))];
  if (item.soakSlots) lines.push(words('bag.soak_slots', { count: item.soakSlots }));
  if (item.unique) lines.push(tinted('amber', words('bag.unique', { effect: effectWords(item.unique) })));
  return lines;
}

/** The set's name and progress, then its steps: green once they work. */
export function setLines(set: SetId, outfit: readonly Piece[]): string[] {
  const { steps } = SETS[set];
  const worn = setPieces(outfit, set).length;
  const progress = words('bag.set', { set: words(`set.${set}.name`), worn, all: steps[steps.length - 1].pieces });
  const stepLines = steps.map(({ pieces, perk: { bonuses, ...others } }) => {
    const perk = listed([...bonusLines(bonuses), ...perkLines(others)]);
    return tinted(pieces <= worn ? 'jade' : 'muted', words('bag.set_step', { pieces, perk }));
  });
  return [tinted('darkRed', progress), ...stepLines];
}

/** Two outfits of one hero. */
export interface Change {
  heroId: HeroId;
  before: readonly Piece[];
  after: readonly Piece[];
}

export function powerGainPercent({ heroId, before, after }: Change): number {
  return Math.round((gearPower(heroId, after) / gearPower(heroId, before) - 1) * 100);
}

export function signedPercent(percent: number): string {
  return `${percent < 0 ? '-' : '+'}${amount(Math.abs(percent))}%`;
}

function effectsOnlyIn(sources: readonly Source[], others: readonly Source[]): Source[] {
  const kept: Effect[] = others.flatMap(({ perk }) => perk.effects ?? []);
  return sources.filter(({ perk }) => perk.effects?.some((effect) => !kept.includes(effect)));
}

/** Each bonus and effect that is won or lost, set steps included. */
export function changeWords(change: Change): string {
  const [before, after] = [outfitSources(change.before), outfitSources(change.after)];
  const [old, fresh] = [combineBonuses(before), combineBonuses(after)];
  const bonuses = BONUS_IDS.filter((id) => fresh[id] !== old[id]).map((id) =>
    tinted(fresh[id] > old[id] ? 'jade' : 'red', bonusWords(id, fresh[id] - old[id])),
  );
  const won = effectsOnlyIn(after, before).map(({ name }) => tinted('jade', words('bag.gains', { name: words(name) })));
  const lost = effectsOnlyIn(before, after).map(({ name }) => tinted('red', words('bag.loses', { name: words(name) })));
  const parts = [...bonuses, ...won, ...lost];
  return parts.length > 0
    ? listed(parts.filter((part, index) => parts.indexOf(part) === index))
    : words('bag.no_change');
}
