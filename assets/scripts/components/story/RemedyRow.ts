import { _decorator, Component, Label, Sprite } from 'cc';
import type { RemedyId } from '../../data/duel/remedies';
import type { Refusal } from '../../rules';
import { ownedCount } from '../../rules/party';
import { purchaseRefusal, wareCost } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { moveWords } from '../duel/words';
import { pictures } from '../shell/pictures';
import { setProse } from '../text/prose';
import { amount, price, words } from '../text/words';

const { ccclass, property } = _decorator;

function captionFor(refusal: Refusal | undefined): string {
  if (!refusal) return words('story.shop.buy');
  return refusal.reason === 'not_enough_gold'
    ? words('trade.need', { gold: price(refusal.missing) })
    : words('story.shop.full');
}

@ccclass('RemedyRow')
export class RemedyRow extends Component {
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private heldLabel: Label = null!;
  @property(Label) private useLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;
  @property(Label) private priceLabel: Label = null!;
  @property(TextButton) private button: TextButton = null!;

  show(item: RemedyId): void {
    const { state } = GlobalThis;
    const refusal = purchaseRefusal(state, item);
    this.icon.spriteFrame = pictures.item(item);
    this.nameLabel.string = words(`item.${item}.name`);
    this.heldLabel.string = words('story.shop.held', { count: amount(ownedCount(state.items, item)) });
    setProse(this.useLabel, moveWords(item));
    this.blurbLabel.string = words(`item.${item}.blurb`);
    this.priceLabel.string = price(wareCost(state, item));
    this.button.show(captionFor(refusal), refusal ? 'disabled' : 'jade');
    this.button.onPress(() => GlobalThis.dispatch({ type: 'BuyRemedy', item }));
  }
}
