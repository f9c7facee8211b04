import { WANDERER } from '../../../data/wilds/tuning';
import type { Game } from '../../core';
import { pickUpBundle } from './bundles';
import { settleThrow } from './capture';
import { actCompanion } from './fighting';
import { landHazard } from './hazards';
import { pulse } from './needs';
import { pulsePerils } from './perils';
import { companionOf } from './riding';
import { actRoamer } from './roamers';
import { leaveLand } from './travel';
import type { Trip } from './trip';
import { actWanderer } from './wanderer';

/** An absence ends the trip at once, and so costs one step. */
export function wildsDueAt({ state }: Game): number {
  const { trip } = state.wilds;
  if (!trip) return Infinity;
  if (state.presence.kind === 'absence') return state.now;
  return trip.paused ? Math.max(trip.commandedAt + WANDERER.patienceMs, state.now) : trip.dueAt;
}

function earliest(trip: Trip): number {
  const { pulseAt, hero, thrown, roamers, hazards } = trip;
  let dueAt = Math.min(pulseAt, hero.actAt, companionOf(trip)?.actAt ?? Infinity, thrown?.endsAt ?? Infinity);
  for (const { actAt } of roamers) dueAt = Math.min(dueAt, actAt);
  for (const { landsAt } of hazards) dueAt = Math.min(dueAt, landsAt);
  return dueAt;
}

/** Plays all that is due at this moment, in a fixed order. */
export function stepWilds(game: Game): void {
  const { wilds, now, presence } = game.state;
  const { trip } = wilds;
  if (!trip || presence.kind === 'absence' || now >= trip.commandedAt + WANDERER.patienceMs) return leaveLand(game);

  if (trip.pulseAt <= now) {
    const { belly } = wilds;
    pulse(game, trip);
    pulsePerils(game, trip, belly);
  }
  if (trip.thrown && trip.thrown.endsAt <= now) settleThrow(game, trip, trip.thrown);
  if (trip.hero.actAt <= now) {
    pickUpBundle(game, trip);
    actWanderer(game, trip);
  }
  const companion = companionOf(trip);
  if (companion && companion.actAt <= now) actCompanion(game, trip, companion);
  for (const hazard of trip.hazards) {
    // One that lands may cancel others.
    if (hazard.landsAt <= now && trip.hazards.includes(hazard)) landHazard(game, trip, hazard);
  }
  for (let index = 0; index < trip.roamers.length; index++) {
    if (trip.roamers[index].actAt <= now) actRoamer(game, trip, index);
  }
  trip.dueAt = earliest(trip);
}
