import { _decorator, Component, Label, ProgressBar, Sprite } from 'cc';
import type { Stack } from '../../data/items';
import { countOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { amount, words } from '../text/words';

const { ccclass, property } = _decorator;

/** One item of a cost: how many are held, of how many. With no item, the row hides. */
@ccclass('CostRow')
export class CostRow extends Component {
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private countLabel: Label = null!;
  @property(ProgressBar) private bar: ProgressBar = null!;

  show(stack: Stack | undefined): void {
    this.node.active = stack !== undefined;
    if (!stack) return;
    const held = countOf(GlobalThis.state, stack.item);
    this.icon.spriteFrame = pictures.item(stack.item);
    this.nameLabel.string = words(`item.${stack.item}.name`);
    this.countLabel.string = `${amount(held)} / ${amount(stack.count)}`;
    this.countLabel.color = hue(held < stack.count ? 'darkRed' : 'jade');
    this.bar.progress = Math.min(held / stack.count, 1);
  }
}
