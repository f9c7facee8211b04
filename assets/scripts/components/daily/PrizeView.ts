import { _decorator, Component, Label, Sprite, type SpriteFrame } from 'cc';
import type { Prize } from '../../data/daily/prizes';
import type { Stack } from '../../data/items';
import { prizeGold } from '../../rules/systems/income';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { amount } from '../text/words';

const { ccclass, property } = _decorator;

/** A picture and a count. */
@ccclass('PrizeView')
export class PrizeView extends Component {
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private countLabel: Label = null!;

  show({ kind, count }: Prize, paid: boolean): void {
    if (kind === 'income_minutes') this.draw(pictures.ui('coin'), amount(prizeGold(GlobalThis.state, count)));
    else if (kind === 'tickets') this.draw(pictures.medal('ticket'), `×${amount(count)}`);
    else this.showStack({ item: kind, count });
    this.icon.grayscale = paid;
  }

  showStack({ item, count }: Stack): void {
    this.draw(pictures.item(item), `×${amount(count)}`);
  }

  private draw(picture: SpriteFrame | null, count: string): void {
    this.icon.spriteFrame = picture;
    this.countLabel.string = count;
  }
}
