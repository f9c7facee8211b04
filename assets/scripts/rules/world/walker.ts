import * as v from 'valibot';
import { time } from '../core';
import type { Path } from './paths';
import { DIRECTIONS, directionTo, tileSchema, type Direction, type Tile } from './tiles';

/** Someone on a map, at their latest step. From `arrivesAt` on they stand on `to`, which is where rules take them to be. */
export interface Walker {
  from: Tile;
  to: Tile;
  startedAt: number;
  arrivesAt: number;
  facing: Direction;
}

export const walkerSchema = v.object({
  from: tileSchema,
  to: tileSchema,
  startedAt: time,
  arrivesAt: time,
  facing: v.picklist(DIRECTIONS),
});

export function walkerAt({ x, y }: Tile, facing: Direction = 's'): Walker {
  return { from: { x, y }, to: { x, y }, startedAt: 0, arrivesAt: 0, facing };
}

export function isWalking(walker: Walker, now: number): boolean {
  return now < walker.arrivesAt;
}

export function face(walker: Walker, tile: Tile): void {
  walker.facing = directionTo(walker.to, tile) ?? walker.facing;
}

/** Sets off for a neighbouring tile, which the caller has checked. `tileMs` is the time of a straight step. */
export function startStep(walker: Walker, { x, y }: Tile, now: number, tileMs: number): void {
  face(walker, { x, y });
  walker.from = walker.to;
  walker.to = { x, y };
  walker.startedAt = now;
  walker.arrivesAt = now + stepMs(walker.from, walker.to, tileMs);
}

export function delayStep(walker: Walker, ms: number): void {
  walker.startedAt += ms;
  walker.arrivesAt += ms;
}

/** Where to draw a walker, in fractions of tiles. */
export function positionAt({ from, to, startedAt, arrivesAt }: Walker, now: number): Tile {
  if (now >= arrivesAt) return to;
  return now <= startedAt ? from : between(from, to, (now - startedAt) / (arrivesAt - startedAt));
}

/** How long a whole path takes, for rules that make one event of a trip. */
export function pathMs(from: Tile, path: Path, tileMs: number): number {
  return path.reduce((total, tile, at) => total + stepMs(path[at - 1] ?? from, tile, tileMs), 0);
}

/** Where to draw someone who set off along a path `elapsedMs` ago. */
export function positionAlong(from: Tile, path: Path, tileMs: number, elapsedMs: number): Tile {
  let [last, leftMs] = [from, Math.max(0, elapsedMs)];
  for (const tile of path) {
    const ms = stepMs(last, tile, tileMs);
    if (leftMs < ms) return between(last, tile, leftMs / ms);
    [last, leftMs] = [tile, leftMs - ms];
  }
  return last;
}

function stepMs(from: Tile, to: Tile, tileMs: number): number {
  return from.x === to.x || from.y === to.y ? tileMs : Math.round(tileMs * Math.SQRT2);
}

export function between(from: Tile, to: Tile, share: number): Tile {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
