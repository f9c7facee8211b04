import { _decorator, Label } from 'cc';
import { hue } from '../shell/colours';
import { TextButton, type ButtonLook } from './TextButton';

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
