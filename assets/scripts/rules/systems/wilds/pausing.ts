// A trip stands still while the game is hidden or a popup covers it, so that neither loses a fight nor resets it.
import type { Game } from '../../core';
import { delayStep, isWalking } from '../../world';
import { settleThrow } from './capture';
import type { Body, Trip } from './trip';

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

/** Timers take up where they stopped. The wild beasts' wait for a breather more, while the player finds his place. */
export function unpauseTrip(trip: Trip, now: number, breatherMs: number): void {
  const pausedAt = trip.commandedAt;
  const pausedMs = now - pausedAt;
  const heldMs = pausedMs + breatherMs;
  const delay = (body: Body, ms: number): void => {
    for (const timer of ['actAt', 'readyAt', 'slowEndsAt', 'guardEndsAt'] as const) body[timer] += ms;
    if (isWalking(body.walker, pausedAt)) delayStep(body.walker, pausedMs);
  };
  for (const body of [trip.hero, ...trip.pets]) delay(body, pausedMs);
  for (const pet of trip.pets) pet.skillAt += pausedMs;
  for (const hazard of trip.hazards) hazard.landsAt += hazard.caster === null ? pausedMs : heldMs;
  for (const roamer of trip.roamers.filter(({ mood }) => mood !== 'gone')) {
    delay(roamer, heldMs);
    for (const timer of ['skillAt', 'moodEndsAt'] as const) roamer[timer] += heldMs;
  }
  trip.hero.landsAt += pausedMs;
  trip.pulseAt += pausedMs;
  trip.lastBlowAt += pausedMs;
  trip.paused = false;
  trip.dueAt = trip.commandedAt = now;
}
