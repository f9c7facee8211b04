import { _decorator, Component, Label, Sprite } from 'cc';
import type { Advice } from '../../rules/engine';
import { GameButton } from '../controls/GameButton';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { waitWords } from '../text/waits';
import { price, words } from '../text/words';

const { ccclass, property } = _decorator;

export interface WayListing {
  icon: string;
  caption: string;
  /** The training that is left to do. */
  advice: Advice;
  waitMs: number;
  /** Than training alone. */
  isShorter: boolean;
  go: () => void;
}

@ccclass('WayRow')
export class WayRow extends Component {
  @property(GameButton) private button: GameButton = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private captionLabel: Label = null!;
  @property(Label) private trainingLabel: Label = null!;
  @property(Label) private waitLabel: Label = null!;

  show({ icon, caption, advice: { levels, cost }, waitMs, isShorter, go }: WayListing): void {
    this.icon.spriteFrame = pictures.ui(icon);
    this.captionLabel.string = caption;
    this.trainingLabel.string = levels > 0 ? words('way.levels', { levels, gold: price(cost) }) : words('way.enough');
    this.waitLabel.string = waitWords(waitMs);
    this.waitLabel.color = hue(isShorter ? 'jade' : 'darkRed');
    this.button.onPress(go);
  }
}
