import { _decorator, Sprite } from 'cc';
import type { Prize } from '../../data/daily/prizes';
import { GameButton } from '../controls/GameButton';
import { pictures } from '../shell/pictures';
import { toast } from '../toasts/toast';
import { PrizeView } from './PrizeView';
import { prizeWords } from './words';

const { ccclass, property } = _decorator;

type PrizeStanding = 'ahead' | 'due' | 'paid';

const CARDS: Record<PrizeStanding, string> = { ahead: 'card', due: 'card_chosen', paid: 'card_locked' };

/** A card with a prize on it, which a tap names. */
@ccclass('PrizeCard')
export abstract class PrizeCard extends GameButton {
  @property({ type: Sprite, tooltip: 'The ground, which is lit when the prize is due and grey once it is paid' })
  private card: Sprite = null!;
  @property(PrizeView) private prizeView: PrizeView = null!;

  protected showPrize(prize: Prize, standing: PrizeStanding): void {
    this.card.spriteFrame = pictures.ui(CARDS[standing]);
    this.prizeView.show(prize, standing === 'paid');
    this.onPress(() => toast('info', 'toast.prize', { prize: prizeWords(prize) }));
  }
}
