import { _decorator, Component, Label, Sprite } from 'cc';
import { pictures } from '../shell/pictures';
import { foeKind, foeName, foePortrait, weaknessWords } from './foes';
import type { Billing } from './staging';

const { ccclass, property } = _decorator;

/** Whom a card is about: portrait, element, name and weakness, over one line of detail. */
@ccclass('FoeHeading')
export class FoeHeading extends Component {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Sprite) private element: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private weaknessLabel: Label = null!;
  @property(Label) private detailLabel: Label = null!;

  show(billing: Billing, detail: string): void {
    this.portrait.spriteFrame = foePortrait(billing);
    this.element.spriteFrame = pictures.ui(`element_${foeKind(billing).element}`);
    this.nameLabel.string = foeName(billing);
    this.weaknessLabel.string = weaknessWords(billing);
    this.detailLabel.string = detail;
  }
}
