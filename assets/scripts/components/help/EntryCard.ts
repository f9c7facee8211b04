import { _decorator, Component, Label, Sprite } from 'cc';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { setProse } from '../text/prose';
import type { Entry } from './entries';

const { ccclass, property } = _decorator;

@ccclass('EntryCard')
export class EntryCard extends Component {
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private meaningLabel: Label = null!;

  show({ id, icon, name, meaning }: Entry): void {
    this.node.name = id;
    this.icon.spriteFrame = pictures.ui(icon);
    // The icons are white, to be tinted. Other pictures have their own colours.
    this.icon.color = hue(icon.startsWith('icon_') ? 'darkRed' : 'white');
    this.nameLabel.string = name;
    setProse(this.meaningLabel, meaning);
  }
}
