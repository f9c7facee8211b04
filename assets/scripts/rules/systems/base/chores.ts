// A chore is one event, however long it lasts: a whole walk, shift, meal or sleep.
import { BY_LEVEL, JOBS, WORK } from '../../../data/base/rates';
import type { Game } from '../../core';
import { findPath, indexOf, isSameTile, pathMs, positionAlong, type Path, type Tile } from '../../world';
import { BASE_MAP, buildingOf, doorOf, siteOf } from './site';
import { HITCHES, type BaseState, type Building, type Chore, type Worker } from './state';

export function hasHitch({ chore }: Worker): boolean {
  return (HITCHES as readonly Chore[]).includes(chore);
}

function isIdle(worker: Worker): boolean {
  return worker.chore === 'standing_by' || hasHitch(worker);
}

export function isAsleep({ chore }: Worker): boolean {
  return chore === 'sleeping' || chore === 'sleeping_rough';
}

export function begin({ state }: Game, worker: Worker, chore: Chore, ms: number): void {
  worker.chore = chore;
  worker.startedAt = state.now;
  worker.endsAt = state.now + ms;
}

/** The way back is the way there, reversed: searching is most of what a base costs after loading. */
function pathOf(base: BaseState, from: Tile, to: Tile): Path | undefined {
  const { ground } = siteOf(base);
  if ((from.y - to.y || from.x - to.x) < 0) return findPath(ground, from, to);
  return findPath(ground, to, from)?.slice(0, -1).reverse().concat(to);
}

/** 0 if there is no way. */
function tripMs(base: BaseState, from: Tile, to: Tile): number {
  const { tripsMs } = siteOf(base);
  const key = indexOf(BASE_MAP, from) * BASE_MAP.terrain.length + indexOf(BASE_MAP, to);
  let ms = tripsMs.get(key);
  if (ms === undefined) {
    ms = pathMs(from, pathOf(base, from, to) ?? [], WORK.tileMs);
    tripsMs.set(key, ms);
  }
  return ms;
}

/** False if the worker is there already. Otherwise it has a new chore: the walk, or saying that there is no way. */
export function setsOff(game: Game, worker: Worker, chore: Chore, to: Tile): boolean {
  if (isSameTile(worker.to, to)) return false;
  const ms = tripMs(game.state.base, worker.to, to);
  if (ms > 0) worker.to = to;
  begin(game, worker, ms > 0 ? chore : 'no_way', ms || WORK.idleMs);
  return true;
}

/** Takes a load to the worker's post. Two doors may share a tile, and even that takes a moment. */
export function carry(game: Game, worker: Worker, post: Building): void {
  if (!setsOff(game, worker, 'carrying', doorOf(post))) begin(game, worker, 'carrying', WORK.tileMs);
}

/** In fractions of tiles. */
export function whereIs(base: BaseState, { from, to, startedAt }: Worker, now: number): Tile {
  return isSameTile(from, to) ? to : positionAlong(from, pathOf(base, from, to) ?? [], WORK.tileMs, now - startedAt);
}

export function trayBatches({ level }: Building): number {
  return BY_LEVEL.trayBatches[level - 1];
}

function bookWork({ state }: Game, worker: Worker, spentMs: number): void {
  const post = buildingOf(state.base, worker.post);
  if (!post?.job) return;
  post.progress += spentMs * worker.pacePercent;
  const { workMs, makes } = JOBS[post.job];
  const batches = Math.min(Math.floor(post.progress / (workMs * 100)), trayBatches(post) - post.tray);
  if (batches <= 0) return;

  post.progress %= workMs * 100;
  post.supplied = Math.max(post.supplied - batches, 0);
  post.tray += batches;
  const { made } = state.base.news;
  if (state.presence.kind === 'absence') made[post.job] = (made[post.job] ?? 0) + makes * batches;
}

/** Books what a chore has come to by now, which is normally its end. */
export function conclude(game: Game, worker: Worker): void {
  const spentMs = Math.max(Math.min(game.state.now, worker.endsAt) - worker.startedAt, 0);
  if (worker.chore === 'working') bookWork(game, worker, spentMs);
  if (isAsleep(worker)) worker.vigourMs = WORK.vigourMs;
  else if (!isIdle(worker) && worker.chore !== 'hiding') worker.vigourMs = Math.max(worker.vigourMs - spentMs, 0);
  worker.from = worker.to;
}

/** Stops a worker on the nearest tile, to think again at once. Sleepers and hiders are left alone. */
export function interrupt(game: Game, worker: Worker): void {
  if (isAsleep(worker) || worker.chore === 'hiding') return;
  const { x, y } = whereIs(game.state.base, worker, game.state.now);
  worker.to = { x: Math.round(x), y: Math.round(y) };
  conclude(game, worker);
  begin(game, worker, 'standing_by', 0);
}

/** Has idle workers look again at once. */
export function rouse({ state }: Game, concerns: (worker: Worker) => boolean): void {
  for (const worker of state.base.workers) if (concerns(worker) && isIdle(worker)) worker.endsAt = state.now;
}
