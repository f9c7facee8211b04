import { SWEEP } from '../../../data/daily/sweep';
import { ITEM_IDS, type Stack } from '../../../data/items';
import { STAGES } from '../../../data/tuning';
import { coreOf, stageAt, type Game, type GameState, type Refusal } from '../../core';
import { addItem, countsOf } from '../../party';
import { gainsSince, holdings, type Gains } from '../leader';
import { payStage } from '../road';
import { changeTickets, ticketsHeld } from './tickets';

/** What a sweep brought. A drop that was sold on sight is in the gold. */
export interface Haul extends Gains {
  tickets: number;
  items: Stack[];
}

function sweepRefusal(state: GameState, id: number, tickets: number): Refusal | undefined {
  if (!Number.isInteger(id) || id < 1 || id > state.road.highestStage) return { reason: 'not_cleared' };
  if (!Number.isInteger(tickets) || tickets < 1 || tickets > ticketsHeld(state))
    return { reason: 'not_enough_tickets' };
}

export function sweep(game: Game, id: number, tickets: number): Refusal | undefined {
  const { state } = game;
  const refusal = sweepRefusal(state, id, tickets);
  if (refusal) return refusal;

  const stage = stageAt(id);
  const before = holdings(state);
  const countsBefore = countsOf(state);
  changeTickets(state, -tickets);
  state.totals.sweeps += tickets;
  for (let ticket = 0; ticket < tickets; ticket++) {
    if (stage.boss) addItem(game, { item: coreOf(stage), count: SWEEP.coresPerTicket });
    for (let win = 0; win < SWEEP.winsPerTicket; win++) payStage(game, stage, 'swept');
  }

  const counts = countsOf(state);
  const changes = ITEM_IDS.map((item) => ({ item, count: (counts.get(item) ?? 0) - (countsBefore.get(item) ?? 0) }));
  const items = changes.filter(({ count }) => count > 0);
  game.emit?.({ type: 'Swept', haul: { ...gainsSince(state, before), tickets, items } });
}

export function bestBoss({ road }: GameState): number {
  return road.highestStage - (road.highestStage % STAGES.perChapter);
}
