import type { BonusId, Perk } from '../../data/effects';
import type { TextKey } from '../../data/text';

/** A perk, and the name under which a breakdown lists it. */
export interface Source {
  name: TextKey;
  perk: Perk;
}

export type BonusTotals = Record<BonusId, number>;

function noBonuses(): BonusTotals {
  // Written out, because an engine would keep an object built from `BONUS_IDS` as a slow hash table.
  return {
    attack: 0,
    hp: 0,
    defence: 0,
    speed: 0,
    crit: 0,
    critDamage: 0,
    skill: 0,
    cooldown: 0,
    bossDamage: 0,
    gold: 0,
    bounty: 0,
    exp: 0,
    drop: 0,
    focus: 0,
    heavyBlow: 0,
    sips: 0,
    sipHeal: 0,
  };
}

/** Bonuses of one kind add up, wherever they come from. */
export function sumBonuses(sources: readonly Source[]): BonusTotals {
  const totals = noBonuses();
  sources.forEach(({ perk: { bonuses = {} } }) => {
    let id: BonusId;
    for (id in bonuses) totals[id] += bonuses[id] ?? 0;
  });
  return totals;
}

/** The perk with each bonus multiplied, and rounded down. Its effects stay as they are. */
export function timesPerk(perk: Perk, factor: number): Perk {
  const bonuses: Partial<BonusTotals> = {};
  let id: BonusId;
  for (id in perk.bonuses) bonuses[id] = Math.floor((perk.bonuses?.[id] ?? 0) * factor);
  return { ...perk, bonuses };
}
