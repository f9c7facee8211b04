// What more levels of a slot would really do for the hero who stands there.
import { BONUS_IDS, PARTY_BONUSES, type BonusId } from '../../data/effects';
import { ENHANCING } from '../../data/warehouse';
import type { BonusTotals } from '../../rules/core';
import { partyProfile } from '../../rules/party';
import { slotLevel, withSlotAt, type Slot } from '../../rules/systems/items';
import { GlobalThis } from '../../state/GlobalThis';
import { strikeRate } from '../heroes/statLines';
import { amount, rate, words } from '../text/words';
import { tinted } from './Note';

/** Under each bonus, the stat that it raises, with everything counted. */
function statsWith(slot: Slot, level: number): BonusTotals {
  const { hooks, state } = GlobalThis.game;
  const party = partyProfile({ hooks, state: withSlotAt(state, slot, level) });
  const hero = party.profiles[state.party.findIndex(({ id }) => id === slot.heroId)];
  const stats: BonusTotals = {
    ...hero.bonuses,
    attack: hero.attack,
    hp: hero.maxHp,
    defence: hero.defence,
    speed: hero.attackSpeed,
    crit: hero.critChancePercent,
    critDamage: hero.critPercent,
    skill: 100 + hero.skillBonusPercent,
  };
  for (const id of PARTY_BONUSES) stats[id] = party.bonuses[id];
  return stats;
}

function gainWords(id: BonusId, before: number, after: number): string {
  const write = id === 'speed' ? strikeRate : amount;
  const value = words('bag.slot.from_to', { before: write(before), after: write(after) });
  if (id !== 'attack' && id !== 'hp' && id !== 'speed') return words(`bonus.${id}`, { value });
  return words('bag.slot.gain', { stat: words(`stats.${id}`), value, percent: rate((after / before - 1) * 100) });
}

/** A line for each stat that moves. A small stat takes several levels to gain a whole point, and then it says so. */
export function slotGainLines(slot: Slot, toLevel: number): string[] {
  const before = statsWith(slot, slotLevel(GlobalThis.state, slot));
  for (let level = toLevel; level <= ENHANCING.mostLevels; level++) {
    const after = statsWith(slot, level);
    const gains = BONUS_IDS.filter((id) => after[id] !== before[id]).map((id) => gainWords(id, before[id], after[id]));
    if (gains.length === 0) continue;
    if (level === toLevel) return gains.map((line) => tinted('jade', line));
    return [words('bag.slot.later', { level }), ...gains].map((line) => tinted('muted', line));
  }
  return [tinted('muted', words('bag.slot.never'))];
}
