// The player's feet: the stick, a tapped tile, running and jumping.
import { WANDERER } from '../../../data/wilds/tuning';
import type { Game, GameState, Refusal } from '../../core';
import {
  DIRECTIONS,
  isOnMap,
  isOpen,
  nearestReachable,
  neighbour,
  passageAt,
  type Direction,
  type Tile,
} from '../../world';
import { heroGround, mountOf } from './riding';
import { leap, takeStep, tileMsAt } from './steps';
import type { Errand, Trip } from './trip';

/** He finishes the step that he is in, and sits out a stun, before he turns to it. */
export function setErrand({ hero }: Trip, errand: Errand): undefined {
  hero.errand = errand;
}

export function stride({ wilds, now }: GameState, trip: Trip, to: Tile): void {
  const { hero } = trip;
  const mount = mountOf(trip);
  if (mount) return takeStep(hero, to, now, tileMsAt(100 + mount.speedPercent));

  if (hero.stamina < WANDERER.runStaminaPerTile || wilds.belly === 0) hero.running = false;
  if (hero.running) hero.stamina -= WANDERER.runStaminaPerTile;
  takeStep(hero, to, now, hero.running ? WANDERER.runTileMs : WANDERER.tileMs);
}

export function steer(trip: Trip, direction: Direction | null): Refusal | undefined {
  if (direction !== null && !DIRECTIONS.includes(direction)) return { reason: 'nothing_there' };
  setErrand(trip, direction ? { kind: 'steer', direction } : { kind: 'rest' });
}

/** As near to the tile as he can get. */
export function walkTo(trip: Trip, tile: Tile): Refusal | undefined {
  const ground = heroGround(trip);
  const from = trip.hero.walker.to;
  const to = isOnMap(ground.map, tile) ? nearestReachable(ground, from, tile) : undefined;
  if (!to) return { reason: 'nothing_there' };
  setErrand(trip, { kind: 'walk', from, to: { x: to.x, y: to.y }, swings: 0 });
}

export function setRunning({ wilds }: GameState, { hero }: Trip, running: boolean): Refusal | undefined {
  if (running && wilds.belly === 0) return { reason: 'too_hungry' };
  hero.running = running;
}

/** Two tiles ahead. Beside a ditch he aims across it by himself, since a thumb cannot steer and jump at once. */
function landing(trip: Trip): Tile {
  const ground = heroGround(trip);
  const { to: from, facing } = trip.hero.walker;
  const beyond = (way: Direction): Tile => neighbour(neighbour(from, way), way);
  const clears = (way: Direction): boolean =>
    passageAt(ground.map, neighbour(from, way)) === 'jump' && isOpen(ground, beyond(way));
  const across = [facing, ...DIRECTIONS.filter((_, index) => index % 2 === 0)].find(clears);
  if (across) return beyond(across);

  const ahead = neighbour(from, facing);
  if (!isOpen(ground, ahead)) return from;
  return isOpen(ground, beyond(facing)) ? beyond(facing) : ahead;
}

export function jump({ state: { now } }: Game, trip: Trip): Refusal | undefined {
  const { hero } = trip;
  if (now < hero.landsAt) return { reason: 'in_the_air' };
  if (hero.stamina < WANDERER.jumpStamina) return { reason: 'out_of_breath' };

  hero.stamina -= WANDERER.jumpStamina;
  leap(hero, landing(trip), now, WANDERER.jumpMs);
  hero.landsAt = hero.walker.arrivesAt;
  if (hero.errand.kind !== 'steer') hero.errand = { kind: 'rest' };
}
