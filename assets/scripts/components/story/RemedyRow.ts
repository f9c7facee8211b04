import { _decorator, Component, Label, Sprite } from 'cc';
import { isPiece, PIECES, type PieceId } from '../../data/duel/equipment';
import type { RemedyId } from '../../data/duel/remedies';
import type { Refusal } from '../../rules';
import { ownedCount } from '../../rules/party';
import { holdingOf, type WareId } from '../../rules/systems/duel';
import { purchaseRefusal, saleGold, wareCost } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { piecePicture } from '../duel/looks';
import { knackWords, percentWords } from '../duel/pieceWords';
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

/** A remedy to buy, or anything to sell. */
@ccclass('RemedyRow')
export class RemedyRow extends Component {
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private heldLabel: Label = null!;
  @property(Label) private useLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;
  @property(Label) private priceLabel: Label = null!;
  @property(TextButton) private button: TextButton = null!;

  showToBuy(item: RemedyId): void {
    const { state } = GlobalThis;
    const refusal = purchaseRefusal(state, item);
    this.showRemedy(item);
    this.priceLabel.string = price(wareCost(state, item));
    this.button.show(captionFor(refusal), refusal ? 'disabled' : 'jade');
    this.button.onPress(() => GlobalThis.dispatch({ type: 'BuyRemedy', item }));
  }

  showToSell(ware: WareId): void {
    if (isPiece(ware)) this.showPiece(ware);
    else this.showRemedy(ware);
    this.node.name = ware;
    this.priceLabel.string = amount(saleGold(GlobalThis.state, ware));
    this.button.show(words(isPiece(ware) ? 'duel.shop.sell' : 'duel.shop.sell_one'));
    this.button.onPress(() => GlobalThis.dispatch({ type: 'SellWare', ware }));
  }

  private showRemedy(item: RemedyId): void {
    this.icon.spriteFrame = pictures.item(item);
    this.nameLabel.string = words(`item.${item}.name`);
    this.heldLabel.string = words('story.shop.held', { count: amount(ownedCount(GlobalThis.state.items, item)) });
    setProse(this.useLabel, moveWords(item));
    this.blurbLabel.string = words(`item.${item}.blurb`);
  }

  private showPiece(piece: PieceId): void {
    const { knack } = PIECES[piece];
    const wearer = holdingOf(GlobalThis.state, piece)?.wearer ?? null;
    this.icon.spriteFrame = piecePicture(piece);
    this.nameLabel.string = words(`piece.${piece}.name`);
    this.heldLabel.string = wearer === null ? '' : words('duel.shop.worn');
    setProse(this.useLabel, percentWords(piece));
    this.blurbLabel.string = knack ? knackWords(knack) : words(`piece.${piece}.blurb`);
  }
}
