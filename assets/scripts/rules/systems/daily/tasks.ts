import { TASK_IDS, TASK_PRIZES, TASKS, type TaskId } from '../../../data/daily/days';
import { isOpen, type Game, type GameState, type Refusal } from '../../core';
import { payPrizes } from './prizes';
import type { Task } from './state';

export function taskProgress({ totals }: GameState, { id, from }: Task): number {
  return totals[id] - from;
}

function isClaimable(state: GameState, task: Task): boolean {
  return !task.claimed && taskProgress(state, task) >= TASKS[task.id].goal;
}

/** For each place on the list, the prizes that wait: today's, and those kept from earlier days. */
function unclaimed(state: GameState): number[] {
  const { tasks, kept } = state.daily;
  return tasks.map((task, place) => kept[place] + (isClaimable(state, task) ? 1 : 0));
}

export function countUnclaimedTasks(state: GameState): number {
  return unclaimed(state).reduce((sum, count) => sum + count);
}

/** Keeps what was earned, and deals the next of the tasks whose features are open, round and round. */
export function renewTasks(state: GameState): void {
  const { daily, totals } = state;
  if (isOpen(state, 'daily')) daily.kept = unclaimed(state);
  const open = TASK_IDS.filter((id) => {
    const { needs } = TASKS[id];
    return !needs || isOpen(state, needs);
  });
  daily.tasks = TASK_PRIZES.map((_, place) => {
    const id = open[(daily.daysBegun.length * TASK_PRIZES.length + place) % open.length];
    return { id, from: totals[id], claimed: false };
  });
}

export function claimTask(game: Game, id: TaskId): Refusal | undefined {
  const { state } = game;
  const place = state.daily.tasks.findIndex((task) => task.id === id && isClaimable(state, task));
  if (place < 0) return { reason: 'not_earned' };

  state.daily.tasks[place].claimed = true;
  state.totals.tasksDone += 1;
  payPrizes(game, [TASK_PRIZES[place]]);
}

export function claimTasks(game: Game): Refusal | undefined {
  const { state } = game;
  const done = countUnclaimedTasks(state);
  if (done === 0) return { reason: 'nothing_earned' };

  const prizes = unclaimed(state).map((times, place) => ({
    ...TASK_PRIZES[place],
    count: TASK_PRIZES[place].count * times,
  }));
  for (const task of state.daily.tasks) if (isClaimable(state, task)) task.claimed = true;
  state.daily.kept.fill(0);
  state.totals.tasksDone += done;
  payPrizes(game, prizes);
}
