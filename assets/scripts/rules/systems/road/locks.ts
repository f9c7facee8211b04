import { LOCKS, type Lock } from '../../../data/locks';
import { LAST_STAGE, rolls, type Game, type GameState } from '../../core';
import { addItem, countOf } from '../../party';

/** The lock that still bars a stage. One that the party has ever passed stays open. */
export function lockOn(state: GameState, id: number): Lock | undefined {
  const lock = LOCKS[id];
  const { highestStage } = state.road;
  if (!lock || id <= highestStage) return undefined;
  const opened = lock.key ? countOf(state, lock.key.item) > 0 : winsTowards(state, id) >= lock.wins;
  return opened ? undefined : lock;
}

export function winsTowards({ road }: GameState, id: number): number {
  return id === road.highestStage + 1 ? road.winsAtHighest : 0;
}

export function isStageOpen(state: GameState, id: number): boolean {
  return Number.isInteger(id) && id >= 1 && id <= Math.min(state.road.reached + 1, LAST_STAGE) && !lockOn(state, id);
}

/** Counts a win on the best stage towards the lock after it, and rolls for its key. */
export function workOnLock(game: Game): void {
  const { state } = game;
  const lock = lockOn(state, state.road.highestStage + 1);
  if (!lock) return;
  state.road.winsAtHighest += 1;
  if (lock.key && (state.road.winsAtHighest >= lock.wins || rolls(game, 'loot', lock.key.chancePercent))) {
    addItem(game, { item: lock.key.item, count: 1 });
  }
}
