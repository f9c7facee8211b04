import { SWEEP } from '../../../data/daily/sweep';
import type { Stack } from '../../../data/items';
import { STAGES } from '../../../data/tuning';
import { coreOf, modifierOf, percentOf, stageAt, type Game, type GameState, type Refusal } from '../../core';
import { addItem, countsOf, itemsGainedSince } from '../../party';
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

/** What one ticket pays of something that is `each` without rematches. It need not be whole. */
export function perTicket(game: Readonly<Game>, each: number): number {
  return (each * (100 + modifierOf(game, 'yieldPercent'))) / 100;
}

/** Counted over all the tickets ever spent, so that single tickets lose no fractions. */
function dueOnNextTicket(game: Game, each: number): number {
  const { sweeps } = game.state.totals;
  const percent = 100 + modifierOf(game, 'yieldPercent');
  return percentOf((sweeps + 1) * each, percent) - percentOf(sweeps * each, percent);
}

export function sweep(game: Game, id: number, tickets: number): Refusal | undefined {
  const { state } = game;
  const refusal = sweepRefusal(state, id, tickets);
  if (refusal) return refusal;

  const stage = stageAt(id);
  const before = holdings(state);
  const countsBefore = countsOf(state);
  changeTickets(state, -tickets);
  for (let ticket = 0; ticket < tickets; ticket++) {
    if (stage.boss) addItem(game, { item: coreOf(stage), count: dueOnNextTicket(game, SWEEP.coresPerTicket) });
    for (let wins = dueOnNextTicket(game, SWEEP.winsPerTicket); wins > 0; wins--) payStage(game, stage, 'swept');
    state.totals.sweeps += 1;
  }

  const items = itemsGainedSince(state, countsBefore);
  game.emit?.({ type: 'Swept', haul: { ...gainsSince(state, before), tickets, items } });
}

export function bestBoss({ road }: GameState): number {
  return road.highestStage - (road.highestStage % STAGES.perChapter);
}
