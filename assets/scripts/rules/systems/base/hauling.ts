// A storage's worker carries trays to it, which puts them in the warehouse.
import { BY_LEVEL, JOBS, MEALS, WORK } from '../../../data/base/rates';
import type { Game, GameState } from '../../core';
import { addItem, ownedCount } from '../../party';
import { isSameTile } from '../../world';
import { pocket } from '../wilds';
import { carry, rouse, setsOff } from './chores';
import { cargoOf } from './posts';
import { improved } from './research';
import { buildingOf, doorOf, siteOf } from './site';
import type { BaseState, Building, Worker } from './state';

/** Of each item. */
function storageRoom(base: BaseState): number {
  const room = siteOf(base).ofKind.storage.reduce((sum, { level }) => sum + BY_LEVEL.storedItems[level - 1], 0);
  return improved(base, 'ledgers', room);
}

export function loadBatches({ job, level }: Building): number {
  return job ? Math.ceil(BY_LEVEL.hauledWorkMs[level - 1] / JOBS[job].workMs) : Infinity;
}

/** One is enough for one tray. */
export function callHauler({ state: { base, now } }: Game): void {
  const hauler = base.workers.find(({ chore, endsAt }) => chore === 'standing_by' && endsAt > now);
  if (hauler) hauler.endsAt = now;
}

function batchesThatFit({ base, items }: GameState, { job }: Building): number {
  return job ? Math.floor((storageRoom(base) - ownedCount(items, job)) / JOBS[job].makes) : 0;
}

/** The tray at the hauler's feet, or else the fullest that nobody else is going for. */
function chooseTray(state: GameState, hauler: Worker): Building | 'store_full' | 'standing_by' {
  const { buildings, workers } = state.base;
  let choice: ReturnType<typeof chooseTray> = 'standing_by';
  let fullest = 0;
  for (const building of buildings) {
    if (building.tray < loadBatches(building)) continue;
    const door = doorOf(building);
    const batches = isSameTile(door, hauler.to) ? Infinity : building.tray;
    const isBoundThere = (other: Worker): boolean =>
      other !== hauler && other.chore === 'to_tray' && isSameTile(other.to, door);
    if (batches <= fullest || workers.some(isBoundThere)) continue;
    if (batchesThatFit(state, building) > 0) [choice, fullest] = [building, batches];
    else if (fullest === 0) choice = 'store_full';
  }
  return choice;
}

/** Sets off for a tray or back with one, or else says why not. */
export function haul(game: Game, worker: Worker, post: Building): 'store_full' | 'standing_by' | undefined {
  const { state } = game;
  const source = chooseTray(state, worker);
  if (typeof source === 'string') return source;
  if (setsOff(game, worker, 'to_tray', doorOf(source))) return;

  const strength = improved(state.base, 'carrying_poles', Math.ceil((WORK.haulBatches * worker.pacePercent) / 100));
  const batches = Math.min(source.tray, strength, batchesThatFit(state, source));
  source.tray -= batches;
  worker.load = source.job && { job: source.job, batches };
  rouse(game, (other) => other.post === source.uid);
  carry(game, worker, post);
}

export function store(game: Game, worker: Worker): void {
  const { base } = game.state;
  const [stack] = cargoOf(base, worker);
  // Only a first load, or haulers would keep filling a slot of the hotbar that the player has cleared.
  if (ownedCount(game.state.items, stack.item) === 0) pocket(game, stack);
  else addItem(game, stack);
  rouse(game, ({ chore, post }) => {
    if (chore === 'no_food') return MEALS.some(({ item }) => item === stack.item);
    const job = chore === 'no_inputs' && buildingOf(base, post)?.job;
    return job ? JOBS[job].inputs.some(({ item }) => item === stack.item) : false;
  });
}
