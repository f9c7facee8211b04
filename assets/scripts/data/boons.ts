import type { Perk } from './effects';

/** Bought with the merit of rebirth. `perk` is for each level, and level N costs N times `merit`. */
interface Boon {
  perk: Perk;
  merit: number;
  mostLevels: number;
}

const TABLE = {
  old_strength: { perk: { bonuses: { attack: 25 } }, merit: 2, mostLevels: 120 },
  thick_skin: { perk: { bonuses: { hp: 25 } }, merit: 2, mostLevels: 120 },
  known_road: { perk: { bonuses: { speed: 5 } }, merit: 4, mostLevels: 10 },
  old_debts: { perk: { bonuses: { bounty: 50 } }, merit: 1, mostLevels: 20 },
  second_reading: { perk: { bonuses: { exp: 25 } }, merit: 1, mostLevels: 20 },
  buried_earlier: { perk: { bonuses: { drop: 10 } }, merit: 3, mostLevels: 10 },
  met_before: { perk: { bonuses: { bossDamage: 12 } }, merit: 2, mostLevels: 120 },
  by_heart: { perk: { bonuses: { cooldown: 5 } }, merit: 4, mostLevels: 10 },
};

export type BoonId = keyof typeof TABLE;
export const BOONS: Record<BoonId, Boon> = TABLE;
export const BOON_IDS = Object.keys(BOONS) as BoonId[];

/** The road up to a stage holds `⌊(stage − freeStages)² / divisor⌋` merit. A rebirth takes a share of what is left there. */
export const MERIT = { freeStages: 60, divisor: 100, sharePercent: 50 } as const;

export const NEW_LIFE = {
  /** Training is kept up to this share of the knee. */
  keptPercent: 75,
  /** A boss's rules may blunt a blow, so it is skipped only by one of so many times its HP. */
  ruledBossTimes: 10,
} as const;
