import type { Move, MoveEffect } from '../../../data/duel/move';
import { DUEL } from '../../../data/duel/tuning';
import { percentOf } from '../../core';
import type { Unit } from './state';
import { under } from './units';

export type Harm = Extract<MoveEffect, { kind: 'blow' | 'skill' | 'blast' }>;

/** `spread` is from 0.9 to 1.1. */
export function attackDamage(attack: number, defence: number, spread: number): number {
  return Math.max(Math.round(Math.max(attack - defence, 1) * spread), 1);
}

export function skillDamage(powerPercent: number, attack: number, defence: number): number {
  return Math.max(Math.floor((powerPercent * attack * DUEL.skillPercent) / (100 * 100)) - defence, 1);
}

function rawDamage(harm: Harm, from: Unit, to: Unit, spread: number): number {
  const attack = under(from, 'weak', under(from, 'might', from.stats.attack));
  const defence = under(to, 'exposed', to.stats.defence);
  switch (harm.kind) {
    case 'blow':
      return percentOf(attackDamage(attack, defence, spread), harm.percent ?? 100);
    case 'skill':
      return skillDamage(harm.powerPercent, attack, defence);
    case 'blast':
      return harm.damage;
  }
}

/** One hit, after the target's guard and shell. */
export function hitDamage(harm: Harm, from: Unit, to: Unit, spread = 1): number {
  const raw = rawDamage(harm, from, to, spread);
  const guarded = harm.kind === 'skill' && harm.pierces ? raw : under(to, 'guard', raw);
  return Math.max(to.shell > 0 ? percentOf(guarded, DUEL.shellPercent) : guarded, 1);
}

export function hitCount(harm: Harm): number {
  return harm.kind === 'blow' ? 1 : (harm.hits ?? 1);
}

export function harmsOf(move: Move): Harm[] {
  return move.do.filter((effect) => effect.kind === 'blow' || effect.kind === 'skill' || effect.kind === 'blast');
}

/** What a move should do to one target, as things stand. */
export function expectedDamage(move: Move, from: Unit, to: Unit): number {
  return harmsOf(move).reduce((sum, harm) => sum + hitCount(harm) * hitDamage(harm, from, to), 0);
}
