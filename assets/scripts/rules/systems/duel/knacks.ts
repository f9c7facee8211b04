// What a fighter's equipment does in a battle, beyond its stats.
import { PIECES, type Knack } from '../../../data/duel/equipment';
import type { ConditionId, Move } from '../../../data/duel/move';
import { MOVES, type MoveId } from '../../../data/duel/moves';
import type { Unit } from './state';

function knacksOf({ worn }: Unit): Knack[] {
  return worn.flatMap((piece) => PIECES[piece].knack ?? []);
}

/** A move as this fighter makes it. */
export function moveOf(unit: Unit, id: MoveId): Move {
  const added = knacksOf(unit).flatMap((knack) => (knack.kind === 'adds' && knack.to === id ? [knack.effect] : []));
  return { ...MOVES[id], do: MOVES[id].do.concat(added) };
}

export function isProof(unit: Unit, condition: ConditionId): boolean {
  return knacksOf(unit).some((knack) => knack.kind === 'proof' && knack.against === condition);
}

export function thornsPercent(unit: Unit): number {
  return knacksOf(unit).reduce((sum, knack) => sum + (knack.kind === 'thorns' ? knack.percent : 0), 0);
}

export function openingConditions(unit: Unit): Unit['conditions'] {
  const conditions: Unit['conditions'] = {};
  for (const knack of knacksOf(unit)) if (knack.kind === 'opens') conditions[knack.condition] = knack.turns;
  return conditions;
}
