import { _decorator, Label } from 'cc';
import { SIGN_IN_PRIZES } from '../../data/daily/days';
import type { GameState } from '../../rules/core';
import { signInPlace } from '../../rules/systems/daily';
import { words } from '../text/words';
import { PrizeCard } from './PrizeCard';

const { ccclass, property } = _decorator;

/** One day of the sign-in cycle. */
@ccclass('SignInTile')
export class SignInTile extends PrizeCard {
  @property(Label) private dayLabel: Label = null!;

  show(state: GameState, place: number): void {
    const today = signInPlace(state);
    const paid = place < today || (place === today && state.daily.signedIn);
    this.dayLabel.string = words('sign_in.day', { day: place + 1 });
    this.showPrize(SIGN_IN_PRIZES[place], paid ? 'paid' : place === today ? 'due' : 'ahead');
  }
}
