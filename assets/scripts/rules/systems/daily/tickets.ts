// Tickets are worked out from the game's clock when they are asked for, so passing time has nothing to update.
import { SWEEP } from '../../../data/daily/sweep';
import type { GameState } from '../../core';

export function ticketsHeld({ daily, now }: GameState): number {
  const added = Math.floor((now - daily.ticketsAt) / SWEEP.ticketMs);
  return Math.max(Math.min(daily.tickets + added, SWEEP.mostTickets), daily.tickets);
}

export function areTicketsFull(state: GameState): boolean {
  return ticketsHeld(state) >= SWEEP.mostTickets;
}

/** The wait for the next ticket stands at its start while the store is full. */
function waitedMs(state: GameState): number {
  return areTicketsFull(state) ? 0 : (state.now - state.daily.ticketsAt) % SWEEP.ticketMs;
}

export function nextTicketMs(state: GameState): number {
  return SWEEP.ticketMs - waitedMs(state);
}

export function changeTickets(state: GameState, change: number): void {
  const held = ticketsHeld(state);
  state.daily.ticketsAt = state.now - waitedMs(state);
  state.daily.tickets = held + change;
}
