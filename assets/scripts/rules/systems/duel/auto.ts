// How the party fights on auto: it heals and hits well, but spends no remedies and heeds no warnings.
import { MOVES, type MoveId } from '../../../data/duel/moves';
import { JUDGEMENT } from '../../../data/duel/tuning';
import { percentOf, type GameState } from '../../core';
import { expectedDamage } from './damage';
import { best } from './foes';
import { moveOf } from './knacks';
import { usefulTargets } from './moves';
import { moveRefusal } from './orders';
import { knownSkills } from './party';
import type { Duel } from './state';
import type { Order } from './turns';
import { hpPercent, isFoe, reachesAll, seemingAt, targetsOf } from './units';

/** Every way in which the fighter whose turn it is could make one of these moves. */
export function ordersFor(state: GameState, duel: Duel, moves: readonly MoveId[]): Order[] {
  const [by] = duel.queue;
  return moves
    .filter((move) => !moveRefusal(state, duel, by, move))
    .flatMap((move) => usefulTargets(duel, by, moveOf(duel.units[by], move)).map((target) => ({ move, target })));
}

export function reach(duel: Duel, { move, target }: Order): number[] {
  const { aim } = MOVES[move];
  return reachesAll(aim) ? targetsOf(duel, duel.queue[0], aim) : [target];
}

/** The HP that an order gives to those who are in danger. */
export function relief(duel: Duel, order: Order): number {
  const endangered = reach(duel, order)
    .flatMap((slot) => (isFoe(slot) ? [] : [duel.units[slot]]))
    .filter((unit) => hpPercent(unit) < JUDGEMENT.healBelowPercent);
  let given = 0;
  for (const { stats, hp } of endangered) {
    for (const effect of MOVES[order.move].do) {
      if (effect.kind === 'heal') given += percentOf(stats.hp, effect.hpPercent);
      if (effect.kind === 'mend') given += Math.min(effect.hp, stats.hp - hp);
    }
  }
  return given;
}

/** Damage that is not overkill, half again where it fells, less the price of the MP. */
function harmWorth(duel: Duel, order: Order): number {
  const actor = duel.units[duel.queue[0]];
  const move = moveOf(actor, order.move);
  let worth = -((move.mp ?? 0) * actor.stats.attack * JUDGEMENT.worthPerMpPercent) / 100;
  for (const slot of reach(duel, order)) {
    const foe = seemingAt(duel, slot);
    const damage = expectedDamage(move, actor, foe);
    // The share of its HP tips the choice towards a foe that is nearly done.
    worth += damage >= foe.hp ? foe.hp * 1.5 : damage + (damage * damage) / foe.hp;
  }
  return worth;
}

/** It makes none of the `shunned` moves, and defends if that leaves it no blow. */
export function autoOrder(state: GameState, duel: Duel, shunned: readonly MoveId[] = []): Order {
  const [by] = duel.queue;
  const skills = knownSkills(state, by);
  const orders = ordersFor(state, duel, ['attack', ...skills]);
  const cure = best(orders, (order) => relief(duel, order));
  if (relief(duel, cure) > 0) return cure;

  // A healer keeps half of the MP for healing.
  const { mp, stats } = duel.units[by];
  const sparing = mp * 2 < stats.mp && skills.some((skill) => MOVES[skill].aim === 'ally');
  const blows = orders.filter(
    ({ move, target }) => isFoe(target) && !shunned.includes(move) && (move === 'attack' || !sparing),
  );
  return blows.length > 0 ? best(blows, (order) => harmWorth(duel, order)) : { move: 'defend', target: by };
}
