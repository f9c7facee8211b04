// What a worker does next. It keeps no plan: at the end of each chore it looks at the base afresh.
import { BY_LEVEL, JOBS, WORK, type JobId } from '../../../data/base/rates';
import { timesStacks } from '../../../data/base/stacks';
import { percentOf, type Game } from '../../core';
import { takeItems } from '../../party';
import { knackPercent, beastOf, isOnTeam } from '../wilds';
import { begin, carry, setsOff, trayBatches } from './chores';
import { callHauler, haul, loadBatches, store } from './hauling';
import { dismiss, paceOf } from './posts';
import { improved } from './research';
import { buildingOf, doorOf, nearestTo, siteOf } from './site';
import type { BaseState, Building, Chore, Worker } from './state';
import { batchesSpared, mealInStock } from './supplies';

/** Undefined when the worker has begun a chore. Otherwise it waits at its post, for this reason. */
type Wait = Chore | undefined;

/** Beds go to the workers who came first. */
function hutOf(base: BaseState, worker: Worker): Building | undefined {
  let bed = base.workers.indexOf(worker);
  return siteOf(base).ofKind.hut.find(({ level }) => (bed -= BY_LEVEL.beds[level - 1]) < 0);
}

function sleep(game: Game, worker: Worker): undefined {
  const { base } = game.state;
  const hut = hutOf(base, worker);
  const sleepMs = Math.ceil((WORK.sleepMs * 100) / knackPercent('rest', beastOf(game.state, worker.beast)));
  if (!hut) begin(game, worker, 'sleeping_rough', 2 * sleepMs);
  else if (!setsOff(game, worker, 'to_bed', doorOf(hut))) {
    begin(game, worker, 'sleeping', improved(base, 'straw_beds', sleepMs));
  }
}

/** The trough serves from the warehouse. */
function eat(game: Game, worker: Worker, post: Building): Wait {
  const { state } = game;
  const trough = nearestTo(post.plot, siteOf(state.base).ofKind.trough);
  if (!trough) return 'no_trough';
  const meal = mealInStock(state);
  if (!meal) return 'no_food';
  if (setsOff(game, worker, 'to_trough', doorOf(trough))) return;

  takeItems(game, [meal]);
  const lastsPercent = knackPercent('meal', beastOf(state, worker.beast));
  worker.hungryAt = state.now + percentOf(BY_LEVEL.mealLastsMs[trough.level - 1], lastsPercent);
  begin(game, worker, 'eating', WORK.eatMs);
}

function fetchInputs(game: Game, worker: Worker, post: Building, job: JobId): Wait {
  const { state } = game;
  const { inputs, workMs } = JOBS[job];
  const wanted = Math.ceil(WORK.fetchedWorkMs / workMs);
  const batches = inputs.reduce((least, input) => Math.min(least, batchesSpared(state, input)), wanted);
  if (batches <= 0) return 'no_inputs';
  const { storage, shelter } = siteOf(state.base).ofKind;
  const depot = nearestTo(post.plot, storage.length > 0 ? storage : shelter) ?? post;
  if (setsOff(game, worker, 'fetching', doorOf(depot))) return;

  takeItems(game, timesStacks(inputs, batches));
  worker.load = { job, batches };
  carry(game, worker, post);
}

/** Once there is a storage, a shift makes a hauler's whole load, which spares most of the events of an absence. */
function shiftBatches(base: BaseState, post: Building, job: JobId): number {
  if (siteOf(base).ofKind.storage.length === 0) return 1;
  const supplied = JOBS[job].inputs.length > 0 ? post.supplied : Infinity;
  return Math.min(loadBatches(post), trayBatches(post) - post.tray, supplied);
}

function produce(game: Game, worker: Worker, post: Building, job: JobId): Wait {
  if (post.tray >= loadBatches(post)) callHauler(game);
  if (post.tray >= trayBatches(post)) return 'tray_full';
  if (post.supplied === 0 && JOBS[job].inputs.length > 0) return fetchInputs(game, worker, post, job);
  if (setsOff(game, worker, 'to_post', doorOf(post))) return;

  const leftMs = Math.ceil(
    (shiftBatches(game.state.base, post, job) * JOBS[job].workMs * 100 - post.progress) / worker.pacePercent,
  );
  begin(game, worker, 'working', Math.max(Math.min(leftMs, worker.vigourMs), 1));
}

function guard(game: Game, worker: Worker, post: Building): undefined {
  if (!setsOff(game, worker, 'to_post', doorOf(post))) begin(game, worker, 'guarding', worker.vigourMs);
}

function act(game: Game, worker: Worker, post: Building): Wait {
  if (worker.load) {
    if (setsOff(game, worker, 'carrying', doorOf(post))) return;
    if (post.kind === 'storage') store(game, worker);
    else post.supplied += worker.load.batches;
    worker.load = null;
  }
  if (worker.vigourMs === 0) return sleep(game, worker);
  if (game.state.now >= worker.hungryAt) {
    const famine = eat(game, worker, post);
    if (!famine || (post.kind !== 'field' && post.kind !== 'storage')) return famine;
    worker.pacePercent = Math.ceil((worker.pacePercent * WORK.starvingPacePercent) / 100);
  }
  if (post.kind === 'storage') return haul(game, worker, post);
  return post.job ? produce(game, worker, post, post.job) : guard(game, worker, post);
}

/** A beast that has joined the player's team, or been set free, gives up its post here. */
export function chooseChore(game: Game, worker: Worker): void {
  const { state } = game;
  const beast = isOnTeam(state, worker.beast) ? undefined : beastOf(state, worker.beast);
  const post = buildingOf(state.base, worker.post);
  worker.pacePercent = beast && post ? paceOf(game, beast, post) : 0;
  if (!post || worker.pacePercent === 0) {
    begin(game, worker, 'standing_by', 0);
    return dismiss(game, worker);
  }
  const wait = act(game, worker, post);
  if (!wait || setsOff(game, worker, 'to_post', doorOf(post))) return;
  begin(game, worker, wait, wait === 'tray_full' || wait === 'standing_by' ? WORK.dozeMs : WORK.idleMs);
}
