import type { Game, Refusal } from '../../core';
import { autoOrder } from './auto';
import { foeOrder } from './foes';
import { orderRefusal } from './orders';
import { awaitsOrder, takeTurn, type Order } from './turns';
import { has, isFoe } from './units';

export function playOrder(game: Game, order: Order): Refusal | undefined {
  const { battle } = game.state.duel;
  if (battle?.outcome !== null) return { reason: 'no_duel' };
  if (!awaitsOrder(battle)) return { reason: 'not_your_turn' };
  const refusal = orderRefusal(game.state, battle, battle.queue[0], order);
  if (refusal) return refusal;
  takeTurn(game, battle, order);
}

/** One turn with no order from the player: a foe's, a stunned fighter's, or the party's on auto. */
export function playUnbidden(game: Game): Refusal | undefined {
  const { battle } = game.state.duel;
  if (battle?.outcome !== null) return { reason: 'no_duel' };
  const [by] = battle.queue;
  const decide = (): Order => (isFoe(by) ? foeOrder(game, battle) : autoOrder(game.state, battle));
  takeTurn(game, battle, has(battle.units[by], 'stun') ? null : decide());
}
