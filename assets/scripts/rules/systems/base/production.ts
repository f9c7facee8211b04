// Jobs and trays, as the player handles them.
import { JOB_IDS, JOBS, SOLE_JOB, type JobId } from '../../../data/base/rates';
import { timesStacks } from '../../../data/base/stacks';
import type { Stack } from '../../../data/items';
import type { Game, Refusal } from '../../core';
import { addItem } from '../../party';
import { pocket } from '../wilds';
import { unburden, workerAt } from './posts';
import { unlessKnown } from './research';
import type { BaseState, Building } from './state';

export function trayOf({ job, tray }: Building): Stack | undefined {
  return job && tray > 0 ? { item: job, count: tray * JOBS[job].makes } : undefined;
}

function emptyTray(game: Game, building: Building): void {
  const stack = trayOf(building);
  building.tray = 0;
  if (stack) pocket(game, stack);
}

export function collect(game: Game, buildings: readonly Building[]): Refusal | undefined {
  if (!buildings.some(trayOf)) return { reason: 'nothing_to_collect' };

  for (const building of buildings) emptyTray(game, building);
}

/** Its products and its inputs go to the warehouse. Only the work on the batch in hand is given up. */
export function clearOut(game: Game, building: Building): void {
  emptyTray(game, building);
  const inputs = building.job ? timesStacks(JOBS[building.job].inputs, building.supplied) : [];
  for (const stack of inputs) addItem(game, stack);
  building.supplied = 0;
  building.progress = 0;
}

export function jobRefusal(base: BaseState, building: Building, job: JobId): Refusal | undefined {
  if (!JOB_IDS.includes(job) || JOBS[job].at !== building.kind) return { reason: 'nowhere_to_make' };
  if (job === building.job) return { reason: 'making_that_already' };
  if (job === SOLE_JOB && base.buildings.some((other) => other.job === job)) return { reason: 'one_core_furnace' };
  return unlessKnown(base, JOBS[job].tech);
}

export function setJob(game: Game, building: Building, job: JobId): Refusal | undefined {
  const refusal = jobRefusal(game.state.base, building, job);
  if (refusal) return refusal;

  const worker = workerAt(game.state.base, building);
  if (worker) unburden(game, worker);
  clearOut(game, building);
  building.job = job;
}
