import { _decorator, Label } from 'cc';
import { TextButton, type ButtonLook } from '../controls/TextButton';
import { hue } from '../shell/colours';

const { ccclass, property } = _decorator;

/** A button with a sum of gold under its caption. */
@ccclass('PriceButton')
export class PriceButton extends TextButton {
  @property(Label) private priceLabel: Label = null!;

  showPriced(caption: string, sum: string, look: ButtonLook): void {
    this.show(caption, look);
    this.priceLabel.string = sum;
    this.priceLabel.color = hue(look === 'jade' ? 'gold' : 'ink');
  }
}
