import type { Move, MoveEffect } from '../../../data/duel/move';
import { DUEL } from '../../../data/duel/tuning';
import { percentOf } from '../../core';
import { afflict, applyEffect, hurt, isAiling, type Act } from './effects';
import type { Field, Unit } from './state';
import { FIRST_FOE, has, isFoe, reachesAll, seemingAt, targetsOf } from './units';

/** A move finds a disguised foe only if it is aimed at her alone, or sees through. Otherwise the doubles bite back. */
function probeGuise(act: Act, move: Move, target: number): number[] {
  const { field, by, marks } = act;
  if (!move.seesThrough && (reachesAll(move.aim) || target !== field.guise)) {
    marks.push({ slot: target, kind: 'fooled' });
    hurt(act, by, percentOf(field.units[by].stats.hp, DUEL.backlashPercent));
    return [];
  }
  field.guise = null;
  marks.push({ slot: FIRST_FOE, kind: 'unmasked' });
  if (move.seesThrough) afflict(act, FIRST_FOE, 'stun', 1);
  return [FIRST_FOE];
}

function reached(act: Act, move: Move, target: number): number[] {
  if (act.field.guise !== null && !isFoe(act.by) && isFoe(target)) return probeGuise(act, move, target);
  return reachesAll(move.aim) ? targetsOf(act.field, act.by, move.aim) : [target];
}

/** Check the cost and the target first. */
export function makeMove(act: Act, move: Move, target: number): void {
  const actor = act.field.units[act.by];
  actor.mp -= move.mp ?? 0;
  if (move.spends === 'shell') actor.shell = 0;
  if (move.spends === 'disguise') act.field.guise = null;
  for (const slot of reached(act, move, target)) {
    for (const effect of move.do) applyEffect(act, slot, effect);
  }
}

function changes(effect: MoveEffect, unit: Unit): boolean {
  switch (effect.kind) {
    case 'heal':
    case 'mend':
      return unit.hp < unit.stats.hp;
    case 'refresh':
      return unit.mp < unit.stats.mp;
    case 'cure':
      return isAiling(unit);
    case 'condition':
      return effect.condition === 'guard' || !has(unit, effect.condition);
    case 'blow':
    case 'skill':
    case 'blast':
    case 'shell':
    case 'disguise':
      return true;
  }
}

/** The targets on which a move would not be wasted. One that does nothing, such as winding up, is never wasted. */
export function usefulTargets(field: Field, by: number, move: Move): number[] {
  const serves = (slot: number): boolean =>
    move.do.length === 0 || move.seesThrough || move.do.some((effect) => changes(effect, seemingAt(field, slot)));
  const targets = targetsOf(field, by, move.aim);
  if (!reachesAll(move.aim)) return targets.filter(serves);
  return targets.some(serves) ? targets : [];
}
