import type { HabitId, VowId } from '../../../data/vows';
import { unlessOpen, type System } from '../../core';
import { restrictionOf } from '../../party';
import { beginLife, chooseVow, dismissKeptVow, giveUpVow, keepVowAt } from './binding';
import { doHabits, setHabit } from './habits';
import { favourOf, rewardedLife, rewardSources } from './rewards';
import { vowsPart, type VowsState } from './state';
import { openVows } from './tiers';

type VowCommand =
  /** For the next life; or `null`, for none. */
  | { type: 'ChooseVow'; vow: VowId | null }
  | { type: 'GiveUpVow' }
  | { type: 'DismissKeptVow' }
  | { type: 'SetHabit'; habit: HabitId; on: boolean };

declare module '../../core/registry' {
  interface GameState {
    vows: VowsState;
  }
  interface Commands {
    vows: VowCommand;
  }
  interface Reasons {
    vows: 'no_such_vow' | 'vow_complete' | 'no_vow' | 'habit_unearned';
  }
  interface Events {
    vows: { type: 'VowsChanged' } | { type: 'HabitDone'; habit: HabitId };
  }
}

export const vowsSystem: System<'vows', VowCommand> = {
  parts: { vows: vowsPart },
  handlers: {
    ChooseVow: (game, { vow }) => unlessOpen(game.state, 'vows') ?? chooseVow(game, vow),
    GiveUpVow: giveUpVow,
    DismissKeptVow: dismissKeptVow,
    SetHabit: (game, { habit, on }) => setHabit(game, habit, on),
  },
  heroSources: rewardSources,
  lifeChanges: (state) => rewardedLife(state).concat(restrictionOf(state).life ?? []),
  modifiers: {
    savedTeams: (state) => favourOf(state, 'savedTeams'),
    knee: (state) => favourOf(state, 'knee'),
    keptPercent: (state) => favourOf(state, 'keptPercent'),
    relicPicks: (state) => favourOf(state, 'relicPicks'),
    yieldPercent: (state) => favourOf(state, 'yieldPercent'),
  },
  clock: { dueAt: ({ state: { vows } }) => (vows.habits.length > 0 ? vows.habitsAt : Infinity), step: doHabits },
  onWin: keepVowAt,
  onRebirth: beginLife,
  // A vow that has never been kept, while none is in hand.
  attention: { vows: (state) => !state.vow && !state.vows.next && openVows(state).some(({ tier }) => tier === 1) },
};
