import type { ConditionId } from '../../../data/duel/move';
import { isRemedy, type MoveId } from '../../../data/duel/moves';
import { CONDITION_PERCENT } from '../../../data/duel/tuning';
import { draw, percentOf, type Game } from '../../core';
import { takeItems } from '../../party';
import { finish } from './battle';
import { hurt, type Act } from './effects';
import { makeMove } from './moves';
import type { Duel, Unit } from './state';
import { foeAt, has, isFoe, standingSlots, turnOrder } from './units';

/** For a move that reaches a whole side, `target` is any one of that side. */
export interface Order {
  move: MoveId;
  target: number;
}

/** Whether the turn is the player's to decide. */
export function awaitsOrder({ outcome, queue, units }: Duel): boolean {
  return outcome === null && !isFoe(queue[0]) && !has(units[queue[0]], 'stun');
}

function wearOff(act: Act): void {
  const unit = act.field.units[act.by];
  if (has(unit, 'poison')) {
    act.marks.push({ slot: act.by, kind: 'festered' });
    hurt(act, act.by, percentOf(unit.stats.hp, CONDITION_PERCENT.poison));
  }
  const left: Unit['conditions'] = {};
  for (const id of Object.keys(unit.conditions) as ConditionId[]) {
    const turns = unit.conditions[id] ?? 0;
    if (turns > 1) left[id] = turns - 1;
  }
  unit.conditions = left;
  unit.turns += 1;
}

function passTurn(game: Game, duel: Duel): void {
  const standing = standingSlots(duel);
  if (!standing.some(isFoe)) return finish(game, duel, 'won');
  if (standing.every(isFoe)) return finish(game, duel, 'lost');
  const rest = duel.queue.slice(1).filter((slot) => standing.includes(slot));
  duel.queue = rest.length > 0 ? rest : turnOrder(duel);
}

/** One fighter's turn. With no order it is lost, as it is to a stun. */
export function takeTurn(game: Game, duel: Duel, order: Order | null): void {
  const act: Act = {
    field: duel,
    by: duel.queue[0],
    marks: [],
    draw: () => draw(game, 'story'),
    steadfast: standingSlots(duel).filter((slot) => isFoe(slot) && foeAt(duel, slot).rank),
  };
  if (order) {
    const { move, target } = order;
    if (isRemedy(move)) {
      takeItems(game, [{ item: move, count: 1 }]);
      duel.used[move] = (duel.used[move] ?? 0) + 1;
    }
    makeMove(act, move, target);
  }
  wearOff(act);
  game.emit?.({ type: 'DuelTurnTaken', by: act.by, order, marks: act.marks });
  passTurn(game, duel);
  game.emit?.({ type: 'DuelChanged' });
}
