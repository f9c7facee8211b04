import { _decorator, Component, Label, Sprite } from 'cc';
import type { Stack } from '../../data/items';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { signed } from './signed';

const { ccclass, property } = _decorator;

/** An item, and how many more or fewer of it the bag holds. */
@ccclass('ItemChange')
export class ItemChange extends Component {
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private countLabel: Label = null!;

  show({ item, count }: Stack): void {
    this.icon.spriteFrame = pictures.item(item);
    this.nameLabel.string = words(`item.${item}.name`);
    this.countLabel.string = signed(count);
    this.countLabel.color = hue(count > 0 ? 'jade' : 'darkRed');
  }
}
