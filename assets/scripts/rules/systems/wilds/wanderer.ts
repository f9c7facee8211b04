// The player carries out his errand, a step or a swing at a time.
import { ROAMING, WANDERER } from '../../../data/wilds/tuning';
import type { Game } from '../../core';
import { findPath, findPathBeside, isSameTile, neighbour, slide, stepsBetween, type Direction } from '../../world';
import { foeOf, swingWeapon, targetOf } from './fighting';
import { swingAt } from './gathering';
import { weaponStats } from './kit';
import { findAt } from './lands';
import { stride } from './moving';
import { heroGround } from './riding';
import { tilesApart, tileTowards } from './steps';
import type { Errand, Trip } from './trip';

function followStick({ state }: Game, trip: Trip, direction: Direction): void {
  const { walker } = trip.hero;
  const open = slide(heroGround(trip), walker.to, direction);
  walker.facing = direction;
  if (open) stride(state, trip, neighbour(walker.to, open));
}

function followPath(game: Game, trip: Trip, errand: Extract<Errand, { from: unknown }>): void {
  const { hero } = trip;
  const find = errand.kind === 'use' ? findAt(trip.land, errand.to) : undefined;
  if (find && stepsBetween(hero.walker.to, find.at) === 1) {
    if (game.state.now >= hero.readyAt) swingAt(game, trip, find, errand);
    return;
  }
  const path = (find ? findPathBeside : findPath)(heroGround(trip), errand.from, errand.to) ?? [];
  const walked = [errand.from, ...path].findIndex((tile) => isSameTile(tile, hero.walker.to));
  if (walked >= 0 && walked < path.length) stride(game.state, trip, path[walked]);
  else hero.errand = { kind: 'rest' };
}

/** Sent to fight, he closes in. At rest he only hits back, so that he stays where a dodge has left him. */
function fight(game: Game, trip: Trip): void {
  const { hero } = trip;
  const foe = foeOf(trip);
  const isSent = hero.errand.kind === 'fight';
  if (foe && tilesApart(hero, foe) <= weaponStats(game.state).reachTiles) {
    if (game.state.now >= hero.readyAt && (isSent || foe.mood === 'chase')) swingWeapon(game, trip, foe);
    return;
  }
  const next = foe && isSent ? tileTowards(heroGround(trip), hero.walker.to, foe.walker.to) : undefined;
  if (next) stride(game.state, trip, next);
  else hero.errand = { kind: 'rest' };
}

export function actWanderer(game: Game, trip: Trip): void {
  const { hero } = trip;
  const { errand } = hero;
  const target = targetOf(trip);
  hero.actAt = game.state.now + WANDERER.glanceMs;
  if (target && errand.kind !== 'fight' && tilesApart(hero, target) > ROAMING.leashTiles) trip.target = null;
  switch (errand.kind) {
    case 'steer':
      return followStick(game, trip, errand.direction);
    case 'walk':
    case 'use':
      return followPath(game, trip, errand);
    case 'fight':
    case 'rest':
      return fight(game, trip);
  }
}
