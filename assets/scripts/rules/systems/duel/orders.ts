// What the player may tell a fighter to do, in a battle and out of one.
import { isRemedy, MOVES, type MoveId } from '../../../data/duel/moves';
import { PILGRIM_IDS, PILGRIMS } from '../../../data/duel/pilgrims';
import { REMEDY_IDS } from '../../../data/duel/remedies';
import type { Game, GameState, Refusal } from '../../core';
import { lackingItems, takeItems } from '../../party';
import { moveOf } from './knacks';
import { makeMove, usefulTargets } from './moves';
import { keepWounds, knownSkills, partyUnits } from './party';
import type { Field } from './state';
import type { Order } from './turns';
import { has } from './units';

/** Why a fighter cannot make a move at all, whatever its target. */
export function moveRefusal(state: GameState, field: Field, by: number, move: MoveId): Refusal | undefined {
  const skills: MoveId[] = knownSkills(state, by);
  if (!skills.concat('attack', 'defend', REMEDY_IDS).includes(move)) return { reason: 'move_unknown' };
  const lacking = isRemedy(move) ? lackingItems(state, [{ item: move, count: 1 }]) : undefined;
  if (lacking) return lacking;
  if (skills.includes(move) && has(field.units[by], 'silence')) return { reason: 'silenced' };
  if ((MOVES[move].mp ?? 0) > field.units[by].mp) return { reason: 'not_enough_mp' };
  if (usefulTargets(field, by, moveOf(field.units[by], move)).length === 0) return { reason: 'nobody_needs_it' };
}

export function orderRefusal(state: GameState, field: Field, by: number, { move, target }: Order): Refusal | undefined {
  const refusal = moveRefusal(state, field, by, move);
  if (refusal) return refusal;
  if (!usefulTargets(field, by, moveOf(field.units[by], move)).includes(target)) return { reason: 'wrong_target' };
}

/** Whether a move does something that lasts outside a battle. */
function isTending(move: MoveId): boolean {
  const { aim, do: effects } = MOVES[move];
  return (aim === 'ally' || aim === 'allies') && effects.every(({ kind }) => kind !== 'condition');
}

/** Who makes a move outside a battle: a skill's owner, or for a remedy the first in line. */
function tender(move: MoveId): number {
  const owner = PILGRIM_IDS.findIndex((id) => PILGRIMS[id].lessons.some(({ skill }) => skill === move));
  return Math.max(owner, 0);
}

export function tendRefusal(state: GameState, order: Order): Refusal | undefined {
  if (state.duel.battle) return { reason: 'duel_under_way' };
  const refusal = orderRefusal(state, { units: partyUnits(state), guise: null }, tender(order.move), order);
  return refusal?.reason === 'move_unknown' || isTending(order.move) ? refusal : { reason: 'only_in_battle' };
}

export function tendParty(game: Game, { move, target }: Order): void {
  const field = { units: partyUnits(game.state), guise: null };
  if (isRemedy(move)) takeItems(game, [{ item: move, count: 1 }]);
  makeMove({ field, by: tender(move), marks: [], draw: () => 0 }, move, target);
  keepWounds(game.state, field.units);
  game.emit?.({ type: 'DuelChanged' });
}
