import { _decorator, Component, Label, Sprite } from 'cc';
import { SIGN_IN_PRIZES } from '../../data/daily/days';
import { signInPlace } from '../../rules/daily/signIn';
import type { GameState } from '../../rules/state';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { PrizeView } from './PrizeView';

const { ccclass, property } = _decorator;

/** One day of the sign-in cycle. */
@ccclass('SignInTile')
export class SignInTile extends Component {
  @property(Sprite) private card: Sprite = null!;
  @property(Label) private dayLabel: Label = null!;
  @property(PrizeView) private prizeView: PrizeView = null!;

  show(state: GameState, place: number): void {
    const today = signInPlace(state);
    const paid = place < today || (place === today && state.daily.signedIn);
    const unpaidCard = place === today ? 'card_chosen' : 'card';
    this.card.spriteFrame = pictures.ui(paid ? 'card_locked' : unpaidCard);
    this.dayLabel.string = words('sign_in.day', { day: place + 1 });
    this.prizeView.show(SIGN_IN_PRIZES[place], paid);
  }
}
