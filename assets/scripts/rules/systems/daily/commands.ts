import type { AchievementId } from '../../../data/daily/achievements';
import type { TaskId } from '../../../data/daily/days';
import type { Prize } from '../../../data/daily/prizes';
import { unlessOpen, type Handlers } from '../../core';
import { claimAchievement, claimAchievements } from './achievements';
import { setDay } from './days';
import { signIn } from './signIn';
import { sweep, type Haul } from './sweep';
import { claimTask, claimTasks } from './tasks';

export type DailyCommand =
  | { type: 'SetDay'; day: number }
  | { type: 'SignIn' }
  | { type: 'ClaimTask'; task: TaskId }
  | { type: 'ClaimTasks' }
  | { type: 'Sweep'; stage: number; tickets: number }
  | { type: 'ClaimAchievement'; achievement: AchievementId }
  | { type: 'ClaimAchievements' };
export type DailyReason =
  'not_another_day' | 'signed_in' | 'not_earned' | 'nothing_earned' | 'not_cleared' | 'not_enough_tickets';
export type DailyEvent = { type: 'DayBegan' } | { type: 'PrizesPaid'; prizes: Prize[] } | { type: 'Swept'; haul: Haul };

export const DAILY_HANDLERS: Handlers<DailyCommand> = {
  SetDay: (game, { day }) => setDay(game, day),
  SignIn: (game) => unlessOpen(game.state, 'daily') ?? signIn(game),
  ClaimTask: (game, { task }) => unlessOpen(game.state, 'daily') ?? claimTask(game, task),
  ClaimTasks: (game) => unlessOpen(game.state, 'daily') ?? claimTasks(game),
  Sweep: (game, { stage, tickets }) => unlessOpen(game.state, 'sweep') ?? sweep(game, stage, tickets),
  ClaimAchievement: (game, { achievement }) =>
    unlessOpen(game.state, 'achievements') ?? claimAchievement(game, achievement),
  ClaimAchievements: (game) => unlessOpen(game.state, 'achievements') ?? claimAchievements(game),
};
