import type { Effect, Skill } from '../../data/effects';
import type { ElementId } from '../../data/elements';
import { SECOND_MS } from '../../data/tuning';
import type { BonusTotals } from '../core';

/** What a fighter brings to any fight. */
export interface Profile {
  readonly element: ElementId;
  readonly maxHp: number;
  readonly attack: number;
  readonly defence: number;
  /** Strikes a second. */
  readonly attackSpeed: number;
  readonly critChancePercent: number;
  readonly critPercent: number;
  readonly skillBonusPercent: number;
  readonly skill: Skill | undefined;
  readonly effects: readonly Effect[];
  readonly bonuses: Readonly<BonusTotals>;
}

export function strikeMs({ attackSpeed }: Pick<Profile, 'attackSpeed'>): number {
  return Math.round(SECOND_MS / attackSpeed);
}

export function partyDps(party: readonly Profile[]): number {
  return party.reduce((sum, { attack, attackSpeed }) => sum + attack * attackSpeed, 0);
}
