import { BUILDING_IDS, BUILDINGS, TOP_LEVEL, type BuildingId } from '../../../data/base/buildings';
import { JOB_IDS, JOBS } from '../../../data/base/rates';
import type { Game, GameState, Refusal } from '../../core';
import { addItem, lackingItems, refit, takeItems } from '../../party';
import { canReach } from '../../world';
import { interrupt } from './chores';
import { storeysOf } from './pagoda';
import { plotRefusal } from './placing';
import { dismiss, workerAt } from './posts';
import { clearOut, jobRefusal } from './production';
import { expectRaids } from './raids';
import { unlessKnown } from './research';
import { GATE, levelOf, siteOf } from './site';
import type { Building, Plot } from './state';

/** Everyone stops where they are, and finds a new way. One who would be walled in goes round by the gate. */
function rearrange(game: Game, change: (buildings: readonly Building[]) => Building[]): void {
  const { base } = game.state;
  for (const worker of base.workers) interrupt(game, worker);
  base.buildings = change(base.buildings);
  for (const worker of base.workers) {
    if (!canReach(siteOf(base).ground, GATE, worker.to)) worker.from = worker.to = { x: GATE.x, y: GATE.y };
  }
  // The weather comes and goes with its altar.
  if (base.weather) refit(game);
}

/** Why a kind cannot be built, wherever it might stand. */
export function buildRefusal(state: GameState, kind: BuildingId): Refusal | undefined {
  if (!BUILDING_IDS.includes(kind)) return { reason: 'no_such_building' };
  const { most, tech, costs } = BUILDINGS[kind];
  if (siteOf(state.base).ofKind[kind].length >= most) return { reason: 'enough_built' };
  if (kind !== 'shelter' && levelOf(state.base, 'shelter') === 0) return { reason: 'shelter_first' };
  return unlessKnown(state.base, tech) ?? lackingItems(state, costs[0]);
}

export function place(game: Game, kind: BuildingId, { x, y, door }: Plot): Refusal | undefined {
  const { base } = game.state;
  const plot = { x, y, door };
  const refusal = buildRefusal(game.state, kind) ?? plotRefusal(base, { kind, plot });
  if (refusal) return refusal;

  const building: Building = { uid: base.nextUid, kind, plot, level: 1, job: null, supplied: 0, progress: 0, tray: 0 };
  building.job = JOB_IDS.find((job) => JOBS[job].at === kind && !jobRefusal(base, building, job)) ?? null;
  base.nextUid += 1;
  takeItems(game, BUILDINGS[kind].costs[0]);
  rearrange(game, (buildings) => buildings.concat(building));
  expectRaids(game.state);
}

export function move(game: Game, building: Building, { x, y, door }: Plot): Refusal | undefined {
  const plot = { x, y, door };
  const refusal = plotRefusal(game.state.base, { kind: building.kind, plot }, building.uid);
  if (refusal) return refusal;

  rearrange(game, (buildings) => buildings.map((each) => (each === building ? { ...each, plot } : each)));
}

export function upgradeRefusal(state: GameState, { kind, level }: Building): Refusal | undefined {
  if (level >= TOP_LEVEL) return { reason: 'top_building_level' };
  if (kind !== 'shelter' && level >= levelOf(state.base, 'shelter')) return { reason: 'shelter_too_low' };
  return lackingItems(state, BUILDINGS[kind].costs[level]);
}

export function upgrade(game: Game, building: Building): Refusal | undefined {
  const refusal = upgradeRefusal(game.state, building);
  if (refusal) return refusal;

  const level = building.level + 1;
  takeItems(game, BUILDINGS[building.kind].costs[building.level]);
  rearrange(game, (buildings) => buildings.map((each) => (each === building ? { ...each, level } : each)));
}

export function demolishRefusal({ base }: GameState, { kind }: Building): Refusal | undefined {
  if (kind === 'shelter') return { reason: 'shelter_stays' };
  if (kind === 'pagoda' && storeysOf(base) > 0) return { reason: 'pagoda_stays' };
}

/** All that building and upgrading it cost comes back, with whatever it held. */
export function demolish(game: Game, building: Building): Refusal | undefined {
  const refusal = demolishRefusal(game.state, building);
  if (refusal) return refusal;

  const worker = workerAt(game.state.base, building);
  if (worker) dismiss(game, worker);
  clearOut(game, building);
  for (const stack of BUILDINGS[building.kind].costs.slice(0, building.level).flat()) addItem(game, stack);
  rearrange(game, (buildings) => buildings.filter((each) => each !== building));
}
