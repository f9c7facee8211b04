// Who stands where, and what their conditions make of their stats.
import { ENCOUNTERS } from '../../../data/duel/encounters';
import type { Foe } from '../../../data/duel/foe';
import { FOES, type FoeId } from '../../../data/duel/foes';
import type { Aim, ConditionId } from '../../../data/duel/move';
import type { DuelStats } from '../../../data/duel/pilgrims';
import { CONDITION_PERCENT, DUEL } from '../../../data/duel/tuning';
import { percentOf } from '../../core';
import type { Duel, Field, Unit } from './state';

export const FIRST_FOE = DUEL.sideSize;
export const GUISE_SLOTS = [FIRST_FOE, FIRST_FOE + 1, FIRST_FOE + 2];

export function newUnit(stats: DuelStats): Unit {
  return {
    stats: { ...stats },
    hp: stats.hp,
    mp: stats.mp,
    conditions: {},
    shell: 0,
    turns: 0,
    worn: [],
    bell: null,
    heard: null,
  };
}

export function isFoe(slot: number): boolean {
  return slot >= FIRST_FOE;
}

export function foeIdAt({ encounter }: Duel, slot: number): FoeId {
  return ENCOUNTERS[encounter].foes[slot - FIRST_FOE];
}

export function foeAt(duel: Duel, slot: number): Foe {
  return FOES[foeIdAt(duel, slot)];
}

/** Doubles pass for the foe that they hide. */
export function seemingAt({ units, guise }: Field, slot: number): Unit {
  return units[guise !== null && isFoe(slot) ? FIRST_FOE : slot];
}

export function has(unit: Unit, condition: ConditionId): boolean {
  return (unit.conditions[condition] ?? 0) > 0;
}

export function under(unit: Unit, condition: keyof typeof CONDITION_PERCENT, value: number): number {
  return has(unit, condition) ? percentOf(value, CONDITION_PERCENT[condition]) : value;
}

export function hpPercent({ hp, stats }: Unit): number {
  return (100 * hp) / stats.hp;
}

export function standingSlots({ units }: Field): number[] {
  return units.flatMap(({ hp }, slot) => (hp > 0 ? [slot] : []));
}

/** Fastest first; the party wins a tie. */
export function turnOrder(field: Field): number[] {
  const speed = (slot: number): number => under(field.units[slot], 'slow', field.units[slot].stats.speed);
  return standingSlots(field).sort((a, b) => speed(b) - speed(a) || a - b);
}

/** Whom a move may be aimed at. One that reaches a whole side lands on all of them. */
export function targetsOf(field: Field, by: number, aim: Aim): number[] {
  const standing = standingSlots(field);
  const isAlly = (slot: number): boolean => isFoe(slot) === isFoe(by);
  const foes = field.guise !== null && !isFoe(by) ? GUISE_SLOTS : standing.filter((slot) => !isAlly(slot));
  switch (aim) {
    case 'self':
      return [by];
    case 'ally':
    case 'allies':
      return standing.filter(isAlly);
    case 'fallen':
      return field.units.flatMap(({ hp }, slot) => (hp === 0 && isAlly(slot) ? [slot] : []));
    case 'foes':
      return foes;
    case 'foe': {
      const taunting = foes.filter((slot) => has(seemingAt(field, slot), 'taunt'));
      return taunting.length > 0 ? taunting : foes;
    }
  }
}

export function reachesAll(aim: Aim): boolean {
  return aim === 'foes' || aim === 'allies';
}
