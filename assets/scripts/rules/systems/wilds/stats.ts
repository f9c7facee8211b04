import { LAND_BOSSES, type LandBoss, type LandBossId } from '../../../data/wilds/bosses';
import { SPECIES, type BeastElement, type BeastStats, type Species } from '../../../data/wilds/species';
import { BEAST, GROWTH, WANDERER } from '../../../data/wilds/tuning';
import { hasAdvantage } from '../../combat';
import { percentOf } from '../../core';
import type { WildsState } from './state';
import type { BeastKind } from './trip';

export function isLandBoss(kind: BeastKind): kind is LandBossId {
  return kind in LAND_BOSSES;
}

export function rowOf(kind: BeastKind): Species | LandBoss {
  return isLandBoss(kind) ? LAND_BOSSES[kind] : SPECIES[kind];
}

/** Levels never take a beast out of the fixed ranges. Bosses have no levels. */
export function beastStats({ kind, level }: { kind: BeastKind; level: number }): BeastStats {
  const row = rowOf(kind);
  const percent = isLandBoss(kind) ? 100 : 100 + BEAST.growthPercentPerLevel * (level - 1);
  const grown = (stat: keyof typeof BEAST.most): number => Math.min(percentOf(row[stat], percent), BEAST.most[stat]);
  return { hp: grown('hp'), attack: grown('attack'), defence: grown('defence'), speed: row.speed };
}

export function wandererHp({ chests, conquered }: WildsState): number {
  return WANDERER.hp + chests.length * GROWTH.chestHp + conquered.length * GROWTH.conquestHp;
}

export function wandererStamina({ chests }: WildsState): number {
  return WANDERER.stamina + chests.length * GROWTH.chestStamina;
}

/** The five phases overcome each other as on the road. Wind scatters earth, and is broken by wood. */
export function overcomes(attacker: BeastElement, defender: BeastElement): boolean {
  if (attacker === 'wind') return defender === 'earth';
  return defender === 'wind' ? attacker === 'wood' : hasAdvantage(attacker, defender);
}
