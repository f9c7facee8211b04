import { _decorator, CCString, Label, Node, Prefab, Sprite } from 'cc';
import { GameButton } from '../controls/GameButton';
import { hue } from './colours';
import { pictures } from './pictures';

const { ccclass, property } = _decorator;

@ccclass('Tab')
export class Tab extends GameButton {
  @property({ tooltip: 'An id from data/guide/tabs' }) id = '';
  @property({ tooltip: "The handbook's topic for its panel" }) topic = '';
  @property({ type: [CCString], tooltip: 'The goals and features that are worked on here' }) venues: string[] = [];
  @property({ tooltip: 'The feature that opens it, if any' }) opensWith = '';
  @property({ type: Prefab, tooltip: 'The panel that this tab opens' }) panel: Prefab = null!;
  @property({ type: Node, tooltip: 'Shown when something can be done here' }) dot: Node = null!;
  @property({ tooltip: "The icon's name in the interface atlas" }) private iconName = '';
  @property(Node) private plate: Node = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private caption: Label = null!;

  show(open: boolean, locked: boolean): void {
    this.plate.active = open;
    this.icon.spriteFrame = pictures.ui(locked ? 'icon_lock' : this.iconName);
    this.icon.color = hue(open ? 'darkRed' : 'brass');
    this.caption.color = hue(open ? 'ink' : 'gold');
  }
}
