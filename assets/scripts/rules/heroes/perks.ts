import { BONUS_IDS, type BonusId, type Perk } from '../../data/effects';
import type { TextKey } from '../../data/text';

/** A perk, and the name under which a breakdown lists it. */
export interface Source {
  name: TextKey;
  perk: Perk;
}

export type BonusTotals = Record<BonusId, number>;

/** Bonuses of one kind add up, wherever they come from. */
export function sumBonuses(sources: readonly Source[]): BonusTotals {
  const totals = {} as BonusTotals;
  for (const id of BONUS_IDS) totals[id] = sources.reduce((sum, { perk }) => sum + (perk.bonuses?.[id] ?? 0), 0);
  return totals;
}

/** The perk with each bonus multiplied, and rounded down. Its effects stay as they are. */
export function timesPerk(perk: Perk, factor: number): Perk {
  const bonuses: Partial<BonusTotals> = {};
  for (const id of BONUS_IDS) {
    const bonus = perk.bonuses?.[id];
    if (bonus !== undefined) bonuses[id] = Math.floor(bonus * factor);
  }
  return { ...perk, bonuses };
}
