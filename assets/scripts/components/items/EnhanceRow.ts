import { _decorator, Component, RichText, UITransform } from 'cc';
import type { Refusal } from '../../rules';
import type { EnhanceQuote } from '../../rules/systems/items';
import { TextButton } from '../controls/TextButton';
import { viewOf } from '../shell/spawn';
import { setMarkup } from '../text/prose';
import { price, words } from '../text/words';

const { ccclass, property } = _decorator;

function captionFor({ toLevel, refusal }: EnhanceQuote): string {
  if (!refusal || !('missing' in refusal)) return words('bag.enhance', { level: toLevel });
  return words('item' in refusal ? 'bag.need.stones' : 'bag.need.gold', { missing: price(refusal.missing) });
}

/** One price for raising a slot, over what it would buy. */
@ccclass('EnhanceRow')
export class EnhanceRow extends Component {
  @property(RichText) private text: RichText = null!;
  @property(TextButton) private button: TextButton = null!;
  @property({ tooltip: 'The height of the row with no text' }) private marginHeight = 24;
  @property({ tooltip: 'In pixels. More text makes the row taller' }) private leastHeight = 104;

  show(quote: EnhanceQuote, gains: readonly string[], buy: () => Refusal | undefined): void {
    const cost = words('bag.cost', { gold: price(quote.gold), stones: quote.stones });
    setMarkup(this.text, [cost, ...gains].join('\n'));
    this.button.show(captionFor(quote), quote.refusal ? 'disabled' : 'red');
    this.button.onPress(buy);

    const textHeight = viewOf(this.text.node, UITransform).height;
    viewOf(this.node, UITransform).height = Math.max(textHeight + this.marginHeight, this.leastHeight);
  }
}
