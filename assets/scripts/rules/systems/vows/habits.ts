// What kept vows have taught the party to do by itself, watched or not. Each does what its own button does.
import { HABIT_IDS, HABITS_EVERY_MS, type HabitId } from '../../../data/vows';
import type { Game, GameState, Refusal } from '../../core';
import { refit } from '../../party';
import { isReadyToBreakThrough, realmsSystem } from '../realms';
import { CHORES, doChores, roundRefusal } from '../round';
import { hasHabit } from './rewards';

const realms = realmsSystem.handlers;

function uncountedGold({ gold, totals }: GameState): number {
  return gold - totals.battleGold - totals.saleGold;
}

/** Its list is not put on screen, and its prizes count as passive gold, so that the report of an absence adds up. */
function doRound(game: Game): boolean {
  const { state } = game;
  if (roundRefusal(state)) return false;

  const before = uncountedGold(state);
  doChores(game);
  state.totals.passiveGold += Math.max(uncountedGold(state) - before, 0);
  return true;
}

function takeAids(game: Game): boolean {
  let count = 0;
  while (!realms.RefineCores(game, { type: 'RefineCores' })) count += 1;
  while (!realms.TakePills(game, { type: 'TakePills' })) count += 1;
  return count > 0;
}

/** Each says whether it found anything to do. */
const HABITS: Record<HabitId, (game: Game) => boolean> = {
  sweep: (game) => CHORES.sweep.due(game.state) > 0 && !CHORES.sweep.run(game),
  round: doRound,
  aids: takeAids,
  breakthrough: (game) => isReadyToBreakThrough(game) && !realms.BreakThrough(game, { type: 'BreakThrough' }),
};

/** Switching one on makes them all due at once. */
export function setHabit(game: Game, habit: HabitId, on: boolean): Refusal | undefined {
  const { state } = game;
  if (!hasHabit(state, habit)) return { reason: 'habit_unearned' };
  state.vows.habits = HABIT_IDS.filter((id) => (id === habit ? on : state.vows.habits.includes(id)));
  if (on) state.vows.habitsAt = state.now;
  game.emit?.({ type: 'VowsChanged' });
}

export function doHabits(game: Game): void {
  const { vows, now } = game.state;
  vows.habitsAt = now + HABITS_EVERY_MS;
  for (const habit of vows.habits) {
    if (!HABITS[habit](game)) continue;
    refit(game);
    game.emit?.({ type: 'HabitDone', habit });
  }
}
