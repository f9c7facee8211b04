// A trip stands still while the game is hidden, so that a phone call neither loses a fight nor resets it.
import { ROAMING } from '../../data/wilds/tuning';
import type { Game } from '../game';
import { settleThrow } from './capture';
import type { Trip } from './trip';

export function pauseTrip(game: Game): undefined {
  const { wilds, now } = game.state;
  const { trip } = wilds;
  if (!trip || trip.paused) return;
  if (trip.thrown) settleThrow(game, trip, trip.thrown);
  // The thumb has left the stick.
  if (trip.hero.errand.kind === 'steer') trip.hero.errand = { kind: 'rest' };
  trip.paused = true;
  trip.commandedAt = now;
}

/** Timers take up where they stopped. The wild beasts' wait a little longer, while the player finds his place. */
export function unpauseTrip(trip: Trip, now: number): void {
  const pausedMs = now - trip.commandedAt;
  const heldMs = pausedMs + ROAMING.breatherMs;
  for (const pet of trip.pets) pet.skillAt += pausedMs;
  for (const hazard of trip.hazards) hazard.landsAt += hazard.caster === null ? pausedMs : heldMs;
  for (const roamer of trip.roamers.filter(({ mood }) => mood !== 'gone')) {
    for (const timer of ['actAt', 'readyAt', 'skillAt', 'moodEndsAt'] as const) roamer[timer] += heldMs;
  }
  trip.lastBlowAt += pausedMs;
  trip.paused = false;
  trip.dueAt = trip.commandedAt = now;
}
