import type { Perk } from './effects';

/** Bought with the merit of rebirth. `perk` is for each level, and level N costs N times `merit`. */
interface Boon {
  perk: Perk;
  merit: number;
  mostLevels: number;
}

const TABLE = {
  old_strength: { perk: { bonuses: { attack: 25 } }, merit: 2, mostLevels: 30 },
  thick_skin: { perk: { bonuses: { hp: 25 } }, merit: 2, mostLevels: 30 },
  known_road: { perk: { bonuses: { speed: 5 } }, merit: 4, mostLevels: 10 },
  old_debts: { perk: { bonuses: { bounty: 50 } }, merit: 1, mostLevels: 20 },
  second_reading: { perk: { bonuses: { exp: 25 } }, merit: 1, mostLevels: 20 },
  buried_earlier: { perk: { bonuses: { drop: 10 } }, merit: 3, mostLevels: 10 },
  met_before: { perk: { bonuses: { bossDamage: 12 } }, merit: 2, mostLevels: 20 },
  by_heart: { perk: { bonuses: { cooldown: 5 } }, merit: 4, mostLevels: 10 },
};

export type BoonId = keyof typeof TABLE;
export const BOONS: Record<BoonId, Boon> = TABLE;
export const BOON_IDS = Object.keys(BOONS) as BoonId[];

/** A life is worth `⌊(stage − freeStages)² / divisor⌋` merit, less what earlier lives were paid. */
export const MERIT = { freeStages: 60, divisor: 200 } as const;
