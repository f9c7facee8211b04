// Getting about a land, for the player and the beasts alike.
import { BEAST, WANDERER } from '../../../data/wilds/tuning';
import { percentOf } from '../../core';
import {
  canReach,
  canStep,
  directionTo,
  findPath,
  neighbour,
  startStep,
  stepsBetween,
  type Ground,
  type Tile,
} from '../../world';
import type { Body } from './trip';

export function tilesApart(a: Body, b: Body): number {
  return stepsBetween(a.walker.to, b.walker.to);
}

/** The time of a step at a speed of which 100 is the player's walk. */
export function tileMsAt(speed: number): number {
  return Math.round((WANDERER.tileMs * 100) / speed);
}

export function takeStep(body: Body, to: Tile, now: number, tileMs: number): void {
  startStep(body.walker, to, now, now < body.slowEndsAt ? percentOf(tileMs, BEAST.slowedPercent) : tileMs);
  body.actAt = body.walker.arrivesAt;
}

/** A leap or a charge: one step, however far it goes. */
export function leap(body: Body, to: Tile, now: number, spanMs: number): void {
  startStep(body.walker, to, now, spanMs);
  body.actAt = body.walker.arrivesAt = now + spanMs;
}

/** The next tile on the way to something that moves. Most chases are over open ground, and need no search. */
export function tileTowards(ground: Ground, from: Tile, to: Tile): Tile | undefined {
  if (!canReach(ground, from, to)) return undefined;
  const line: Tile[] = [];
  for (let at = from, way = directionTo(at, to); way; way = directionTo(at, to)) {
    if (!canStep(ground, at, way)) return findPath(ground, from, to)?.[0];
    at = neighbour(at, way);
    line.push(at);
  }
  return line[0];
}
