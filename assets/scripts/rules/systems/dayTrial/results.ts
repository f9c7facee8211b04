// Fighting the day's trial: the best that is kept, and the marks that are paid.
import { DAY_TRIAL, TRIAL_MARKS } from '../../../data/dayTrial';
import type { Game, GameState, Refusal } from '../../core';
import { payPrizes } from '../daily';
import { attempt, attemptIn, hasTrial, type Attempt } from './code';
import { isAllowed, type TrialEntry } from './entry';
import { trialOn } from './examiner';
import { marksFor } from './fight';

/** Played again. There is none if the rules have changed since, as its score then compares with no other. */
export function bestOn({ dayTrial }: GameState, day: number): Attempt | undefined {
  const kept = dayTrial.bests.find((best) => best.day === day);
  return kept && attemptIn(kept.code).attempt;
}

export function marksPaid({ dayTrial, daily }: GameState): number {
  return dayTrial.paid.daysBegun === daily.daysBegun.length ? dayTrial.paid.marks : 0;
}

function keep({ dayTrial }: GameState, { trial, score, code }: Attempt): void {
  const { day } = trial;
  const others = dayTrial.bests.filter((best) => best.day !== day);
  dayTrial.bests = [{ day, score, code }, ...others].slice(0, DAY_TRIAL.keptDays);
  if (!dayTrial.record || score > dayTrial.record.score) dayTrial.record = { day, score, code };
}

function pay(game: Game, marks: number): void {
  const { state } = game;
  const paid = marksPaid(state);
  if (marks <= paid) return;
  if (paid === 0) state.totals.dayTrials += 1;
  state.dayTrial.paid = { daysBegun: state.daily.daysBegun.length, marks };
  payPrizes(
    game,
    TRIAL_MARKS.slice(paid, marks).map(({ prize }) => prize),
  );
}

/** The party on the road stays as it is, and fights on. */
export function fightDayTrial(game: Game, day: number, entry: TrialEntry): Refusal | undefined {
  const { state } = game;
  if (day !== state.daily.day || !hasTrial(day)) return { reason: 'not_todays_trial' };
  const trial = trialOn(day);
  if (!isAllowed(trial, entry)) return { reason: 'not_lent' };

  const played = attempt(trial, entry);
  if (played.score > (bestOn(state, day)?.score ?? -1)) keep(state, played);
  pay(game, marksFor(played.score));
  game.emit?.({ type: 'DayTrialFought' });
}
