import { SIGN_IN_BONUS_PERCENT, SIGN_IN_PRIZES } from '../../../data/daily/days';
import type { Game, GameState, Refusal } from '../../core';
import { payPrizes } from './prizes';

export function signInBonusPercent({ daily }: GameState): number {
  return daily.signedIn ? SIGN_IN_BONUS_PERCENT : 0;
}

/** Today's place in the cycle, from 0, whether or not it is paid yet. */
export function signInPlace({ daily, totals }: GameState): number {
  return (totals.signIns - (daily.signedIn ? 1 : 0)) % SIGN_IN_PRIZES.length;
}

export function signIn(game: Game): Refusal | undefined {
  const { state } = game;
  if (state.daily.signedIn) return { reason: 'signed_in' };

  state.daily.signedIn = true;
  state.totals.signIns += 1;
  payPrizes(game, [SIGN_IN_PRIZES[signInPlace(state)]]);
}
