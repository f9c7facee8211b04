import type { Move, MoveEffect } from '../../../data/duel/move';
import type { MoveId } from '../../../data/duel/moves';
import { DUEL } from '../../../data/duel/tuning';
import { percentOf } from '../../core';
import { isOverheard, overhear } from './ears';
import { afflict, applyEffect, hurt, isAiling, layOpen, type Act } from './effects';
import { moveOf } from './knacks';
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

function land(act: Act, move: Move, target: number): void {
  for (const slot of reached(act, move, target)) {
    for (const effect of move.do) applyEffect(act, slot, effect);
  }
}

/** The slot of the foe whose bell this move would stop, or −1. */
function ringerOf({ units }: Field, { quells }: Move): number {
  return units.findIndex(({ bell }) => bell === quells);
}

export function stopsBell(field: Field, move: Move): boolean {
  return ringerOf(field, move) >= 0;
}

function quell(act: Act, move: Move): void {
  const slot = ringerOf(act.field, move);
  act.field.units[slot].bell = null;
  layOpen(act, slot, 'quelled');
}

/** Check the cost and the target first. */
export function makeMove(act: Act, id: MoveId, target: number): void {
  const { field, by } = act;
  const actor = field.units[by];
  const move = moveOf(actor, id);
  actor.mp -= move.mp ?? 0;
  if (move.spends === 'shell') actor.shell = 0;
  if (move.spends === 'bell') actor.bell = null;
  if (move.spends === 'disguise') field.guise = null;
  if (isFoe(by)) return land(act, move, target);

  if (isOverheard(field, id)) {
    act.marks.push({ slot: FIRST_FOE, kind: 'overheard' });
    land({ ...act, by: FIRST_FOE }, move, by);
  } else if (stopsBell(field, move)) {
    quell(act, move);
    // The bell has stunned him already, so he is not said to shrug a stun off.
    const rest = move.do.filter((effect) => effect.kind !== 'condition' || effect.condition !== 'stun');
    land(act, { ...move, do: rest }, target);
  } else {
    land(act, move, target);
  }
  overhear(field, id);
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
    case 'unplug':
      return true;
  }
}

/** The targets on which a move would not be wasted. One that does nothing, such as winding up, is never wasted. */
export function usefulTargets(field: Field, by: number, move: Move): number[] {
  const serves = (slot: number): boolean =>
    move.do.length === 0 ||
    move.seesThrough ||
    stopsBell(field, move) ||
    move.do.some((effect) => changes(effect, seemingAt(field, slot)));
  const targets = targetsOf(field, by, move.aim);
  if (!reachesAll(move.aim)) return targets.filter(serves);
  return targets.some(serves) ? targets : [];
}
