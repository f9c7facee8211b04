// Items, sets and changes of outfit, as lines for a Note.
import { BONUS_IDS, POINT_BONUSES, type BonusId, type Effect } from '../../data/effects';
import type { HeroId } from '../../data/heroes';
import { ITEMS, type ItemId } from '../../data/items';
import type { Consumable } from '../../data/items/item';
import { KEEPSAKE_ITEMS } from '../../data/items/keepsakes';
import { PRODUCE_ITEMS } from '../../data/items/produce';
import { REMEDY_ITEMS } from '../../data/items/remedies';
import { SETS, type SetId } from '../../data/items/sets';
import { WILDS_ITEMS } from '../../data/items/wilds';
import { MINUTE_MS } from '../../data/tuning';
import { combineBonuses, type Source } from '../../rules/core';
import { outfitSources, setPieces, slotLevelsOf, statsOf, type Piece } from '../../rules/party';
import { incomeOver } from '../../rules/systems/income';
import { fittingOf, gearPower } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { bonusLines, bonusWords, effectWords, perkLines } from '../text/effects';
import { amount, duration, listed, rate, words } from '../text/words';
import { tinted } from './Note';
import { ventureLines } from './ventureUses';

const VENTURE_ITEMS = [KEEPSAKE_ITEMS, REMEDY_ITEMS, WILDS_ITEMS, PRODUCE_ITEMS];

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

/** What the item is for. Gear is described as it would be in a slot of this level. */
export function purposeLines(id: ItemId, level = 0): string[] {
  const item = ITEMS[id];
  if (item.type === 'consumable') return [useWords(item)];
  if (!('stats' in item)) {
    const isForTheRoad = !VENTURE_ITEMS.some((table) => id in table);
    return [...(isForTheRoad ? [words(`bag.purpose.${item.type}`)] : []), ...ventureLines(id)];
  }
  const stats = listed(bonusLines(statsOf(id, level)));
  const lines = [level > 0 ? words('bag.in_slot', { level, stats }) : stats];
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
  const fitting = fittingOf(GlobalThis.state, heroId);
  return Math.round((gearPower(fitting, after) / gearPower(fitting, before) - 1) * 100);
}

function effectsOnlyIn(sources: readonly Source[], others: readonly Source[]): Source[] {
  const kept: Effect[] = others.flatMap(({ perk }) => perk.effects ?? []);
  return sources.filter(({ perk }) => perk.effects?.some((effect) => !kept.includes(effect)));
}

/** A factor is given by how much it changes the stat: from +200% to +203% is 1%. */
function differenceWords(id: BonusId, old: number, fresh: number): string {
  if (POINT_BONUSES.includes(id)) return bonusWords(id, fresh - old);
  const percent = (100 * Math.abs(fresh - old)) / Math.max(100 + old, 1);
  return words(`bonus.${id}`, { value: (fresh < old ? '-' : '+') + rate(percent) });
}

/** Each bonus and effect that is won or lost, set steps included. */
export function changeWords(change: Change): string {
  const levels = slotLevelsOf(GlobalThis.state, change.heroId);
  const [before, after] = [outfitSources(change.before, levels), outfitSources(change.after, levels)];
  const [old, fresh] = [combineBonuses(before), combineBonuses(after)];
  const bonuses = BONUS_IDS.filter((id) => fresh[id] !== old[id]).map((id) =>
    tinted(fresh[id] > old[id] ? 'jade' : 'red', differenceWords(id, old[id], fresh[id])),
  );
  const won = effectsOnlyIn(after, before).map(({ name }) => tinted('jade', words('bag.gains', { name: words(name) })));
  const lost = effectsOnlyIn(before, after).map(({ name }) => tinted('red', words('bag.loses', { name: words(name) })));
  const parts = [...bonuses, ...won, ...lost];
  return parts.length > 0
    ? listed(parts.filter((part, index) => parts.indexOf(part) === index))
    : words('bag.no_change');
}
