// Who works where.
import { BY_LEVEL, JOBS, POSTS, WORK } from '../../../data/base/rates';
import { timesStacks } from '../../../data/base/stacks';
import { HEAVY_WORK } from '../../../data/beasts/traits';
import type { Stack } from '../../../data/items';
import { SPECIES } from '../../../data/wilds/species';
import { modifierOf, percentOf, type Game, type GameState, type Refusal } from '../../core';
import { addItem } from '../../party';
import { knackPercent, beastOf, isOnTeam, leaveTeam, unlessMovable, type OwnedBeast } from '../wilds';
import { interrupt } from './chores';
import { buildingOf, doorOf, levelOf, siteOf } from './site';
import type { BaseState, Building, Worker } from './state';

export function workerAt({ workers }: BaseState, { uid }: Building): Worker | undefined {
  return workers.find(({ post }) => post === uid);
}

export function beastAt(state: GameState, post: Building): OwnedBeast | undefined {
  const worker = workerAt(state.base, post);
  return worker && beastOf(state, worker.beast);
}

export function workerOf({ workers }: BaseState, beast: number): Worker | undefined {
  return workers.find((worker) => worker.beast === beast);
}

export function mostWorkers(base: BaseState): number {
  return BY_LEVEL.workers[levelOf(base, 'shelter') - 1] ?? 0;
}

/** A percentage, or for a guard its attack. 0 for work that the beast cannot do. */
export function aptitudeOf(beast: OwnedBeast, { kind }: Building): number {
  const work = POSTS[kind];
  if (!work) return 0;
  const row = SPECIES[beast.species];
  if (work === 'guarding') return percentOf(row.attack, knackPercent('guarding', beast));
  const pace = percentOf(row.work[work] ?? 0, knackPercent('pace', beast));
  return HEAVY_WORK.includes(work) ? percentOf(pace, knackPercent('heavyPace', beast)) : pace;
}

export function paceOf(game: Readonly<Game>, beast: OwnedBeast, post: Building): number {
  const pace = percentOf(aptitudeOf(beast, post), BY_LEVEL.pacePercent[post.level - 1]);
  return post.kind === 'pill_furnace' ? percentOf(pace, 100 + modifierOf(game, 'yieldPercent')) : pace;
}

export function cargoOf(base: BaseState, { load, post }: Worker): Stack[] {
  if (!load) return [];
  const { makes, inputs } = JOBS[load.job];
  const isHauler = buildingOf(base, post)?.kind === 'storage';
  return timesStacks(isHauler ? [{ item: load.job, count: makes }] : inputs, load.batches);
}

/** What it carries goes to the warehouse. */
export function unburden(game: Game, worker: Worker): void {
  interrupt(game, worker);
  for (const stack of cargoOf(game.state.base, worker)) addItem(game, stack);
  worker.load = null;
}

export function dismiss(game: Game, worker: Worker): void {
  const { workers } = game.state.base;
  unburden(game, worker);
  workers.splice(workers.indexOf(worker), 1);
}

export function assignRefusal(state: GameState, uid: number, post: Building): Refusal | undefined {
  const { base } = state;
  const beast = beastOf(state, uid);
  if (!beast || aptitudeOf(beast, post) === 0) return { reason: 'no_aptitude' };
  const isOneMore = !workerOf(base, uid) && !workerAt(base, post);
  if (isOneMore && base.workers.length >= mostWorkers(base)) return { reason: 'too_many_workers' };
}

/** Whoever held the post goes back to the box. A beast on the player's team leaves it. */
export function assign(game: Game, uid: number, post: Building): Refusal | undefined {
  const { base, now } = game.state;
  const refusal = assignRefusal(game.state, uid, post);
  if (refusal) return refusal;

  const [holder, worker] = [workerAt(base, post), workerOf(base, uid)];
  if (holder && holder !== worker) dismiss(game, holder);
  if (isOnTeam(game.state, uid)) leaveTeam(game, uid);
  if (worker) {
    unburden(game, worker);
    worker.post = post.uid;
    return;
  }
  const home = doorOf(siteOf(base).ofKind.shelter[0] ?? post);
  base.workers.push({
    beast: uid,
    post: post.uid,
    chore: 'standing_by',
    from: home,
    to: home,
    startedAt: now,
    endsAt: now,
    pacePercent: 0,
    load: null,
    hungryAt: now + BY_LEVEL.mealLastsMs[0],
    vigourMs: WORK.vigourMs,
  });
}

export function relieve(game: Game, uid: number): Refusal | undefined {
  const worker = workerOf(game.state.base, uid);
  if (!worker) return { reason: 'not_working' };
  dismiss(game, worker);
}

export function isAtWork({ base }: GameState, beast: number): boolean {
  return workerOf(base, beast) !== undefined;
}

/** Moves a beast between the team, the box and the wild. Any post that it held falls vacant. */
export function moveBeast(game: Game, uid: number, move: (game: Game, uid: number) => void): Refusal | undefined {
  const refusal = unlessMovable(game.state, uid);
  if (refusal) return refusal;
  relieve(game, uid);
  move(game, uid);
}
