import { _decorator, Component, Label, Sprite, type SpriteFrame } from 'cc';

const { ccclass, property } = _decorator;

/** Somebody's portrait, and two lines about them. */
@ccclass('Mention')
export class Mention extends Component {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private headline: Label = null!;
  @property(Label) private remark: Label = null!;

  show(portrait: SpriteFrame | null, headline: string, remark: string): void {
    this.portrait.spriteFrame = portrait;
    this.headline.string = headline;
    this.remark.string = remark;
  }
}
