import { isOpen, type Game, type GameState, type Refusal } from '../../core';
import { baseSystem, trayOf } from '../base';
import { bestBoss, claimableAchievements, countUnclaimedTasks, dailySystem, ticketsHeld } from '../daily';
import { aidRefusal, realmsSystem } from '../realms';

/** In the order of doing: a sweep and the trays bring cores to refine, and all of them may finish a task. */
export const CHORE_IDS = ['sign_in', 'sweep', 'collect', 'refine', 'tasks', 'feats'] as const;
export type ChoreId = (typeof CHORE_IDS)[number];

/** Each is the command that its own button sends. */
interface Chore {
  /** How much doing it once would get through: tickets, trays, levels of the knee or prizes. */
  due(state: GameState): number;
  run(game: Game): Refusal | undefined;
}

const daily = dailySystem.handlers;

export const CHORES: Record<ChoreId, Chore> = {
  sign_in: {
    due: (state) => Number(!state.daily.signedIn),
    run: (game) => daily.SignIn(game, { type: 'SignIn' }),
  },
  sweep: {
    due: (state) => (isOpen(state, 'sweep') ? ticketsHeld(state) : 0),
    run: (game) => daily.Sweep(game, { type: 'Sweep', stage: bestBoss(game.state), tickets: ticketsHeld(game.state) }),
  },
  collect: {
    due: (state) => (isOpen(state, 'wilds') ? state.base.buildings.filter(trayOf).length : 0),
    run: (game) => baseSystem.handlers.CollectAllTrays(game, { type: 'CollectAllTrays' }),
  },
  refine: {
    due: (state) => Number(!aidRefusal(state, 'cores')),
    run: (game) => realmsSystem.handlers.RefineCores(game, { type: 'RefineCores' }),
  },
  tasks: {
    due: countUnclaimedTasks,
    run: (game) => daily.ClaimTasks(game, { type: 'ClaimTasks' }),
  },
  feats: {
    due: (state) => (isOpen(state, 'achievements') ? claimableAchievements(state).length : 0),
    run: (game) => daily.ClaimAchievements(game, { type: 'ClaimAchievements' }),
  },
};

export function nextChore(state: GameState): ChoreId | undefined {
  return CHORE_IDS.find((id) => CHORES[id].due(state) > 0);
}

/** Worth a dot. A working base always has something in a tray, so trays count only once one has stopped its worker. */
export function isRoundDue(state: GameState): boolean {
  const isTrayFull = state.base.workers.some(({ chore }) => chore === 'tray_full');
  return (
    isOpen(state, 'daily') && CHORE_IDS.some((id) => (id !== 'collect' || isTrayFull) && CHORES[id].due(state) > 0)
  );
}
