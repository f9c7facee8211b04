import { ORBS, type OrbId } from '../../../data/wilds/kit';
import { SPECIES } from '../../../data/wilds/species';
import { BOX_SIZE, CAPTURE, ROAMING, TEAM_SIZE, WANDERER } from '../../../data/wilds/tuning';
import { rolls, type Game, type GameState, type Refusal } from '../../core';
import { lackingItems, takeItems } from '../../party';
import { face } from '../../world';
import { drawTraits } from './beast';
import { cancelHazards, provoke, sendOff } from './blows';
import { enterInCodex } from './codex';
import { targetOf } from './fighting';
import { orbInHand } from './kit';
import { beastStats, isLandBoss } from './stats';
import { tilesApart } from './steps';
import { addBeast, joinTeam } from './team';
import type { Roamer, Throw, Trip } from './trip';

/** A quarter of its rarity's chance at full HP, rising evenly to all of it when dazed, times the orb's power. */
export function captureChancePercent({ kind, level, hp }: Pick<Roamer, 'kind' | 'level' | 'hp'>, orb: OrbId): number {
  if (isLandBoss(kind)) return 0;
  const fullHp = beastStats({ kind, level }).hp;
  const best = CAPTURE.chancePercent[SPECIES[kind].rarity] * ORBS[orb].powerPercent;
  return Math.min(Math.floor((best * Math.max(4 * fullHp - 3 * hp, 0)) / (400 * fullHp)), 100);
}

/** Whom an orb would fly at: the target if it is in range, or else the nearest beast that is. */
export function quarryOf(trip: Trip): Roamer | undefined {
  const isInRange = (roamer: Roamer): boolean =>
    roamer.mood !== 'gone' && !isLandBoss(roamer.kind) && tilesApart(trip.hero, roamer) <= WANDERER.noticeTiles;
  const target = targetOf(trip);
  if (target && isInRange(target)) return target;
  return trip.roamers.filter(isInRange).sort((a, b) => tilesApart(trip.hero, a) - tilesApart(trip.hero, b))[0];
}

export function throwRefusal(state: GameState, trip: Trip): Refusal | undefined {
  if (trip.thrown) return { reason: 'orb_in_flight' };
  if (state.wilds.beasts.length >= BOX_SIZE) return { reason: 'beast_box_full' };
  return lackingItems(state, [{ item: orbInHand(state), count: 1 }]);
}

/** The chance is fixed as the orb leaves the hand, so it is the one that the button showed. */
export function throwOrb(game: Game, trip: Trip): Refusal | undefined {
  const { state } = game;
  const quarry = quarryOf(trip);
  const refusal = throwRefusal(state, trip);
  if (refusal) return refusal;
  if (!quarry) return { reason: 'no_beast_in_range' };

  const orb = orbInHand(state);
  const roamer = trip.roamers.indexOf(quarry);
  const endsAt = state.now + CAPTURE.flightMs + CAPTURE.wobbleMs;
  takeItems(game, [{ item: orb, count: 1 }]);
  cancelHazards(trip, roamer);
  face(trip.hero.walker, quarry.walker.to);
  // Its own time stands still while it is inside.
  quarry.actAt = Math.max(quarry.actAt, state.now) + CAPTURE.flightMs + CAPTURE.wobbleMs;
  trip.target = roamer;
  trip.thrown = { orb, roamer, chancePercent: captureChancePercent(quarry, orb), endsAt };
}

export function settleThrow(game: Game, trip: Trip, thrown: Throw): void {
  const { wilds, now } = game.state;
  const roamer = trip.roamers[thrown.roamer];
  const { kind, level, walker } = roamer;
  trip.thrown = null;
  if (isLandBoss(kind) || !rolls(game, 'wilds', thrown.chancePercent)) {
    if (roamer.mood !== 'dazed') provoke(roamer, now);
    game.emit?.({ type: 'BeastBrokeFree', at: walker.to });
    return;
  }
  sendOff(trip, roamer, now + ROAMING.returnsMs);
  const { uid } = addBeast(game, kind, level, drawTraits(game));
  if (wilds.team.length < TEAM_SIZE) joinTeam(game, uid);
  const prize = enterInCodex(game, kind);
  game.emit?.({ type: 'BeastCaught', species: kind, at: walker.to, prize });
}
