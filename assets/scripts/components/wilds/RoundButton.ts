import { _decorator, Label, Sprite, type SpriteFrame } from 'cc';
import { GameButton } from '../controls/GameButton';
import { controlPicture } from './wildsPictures';

const { ccclass, property } = _decorator;

/** `on` is a switch that is on. One that is `idle` still takes a tap, to say what is missing. */
type DiscLook = 'plain' | 'on' | 'main' | 'idle';

/** A disc with a picture, over a caption. */
@ccclass('RoundButton')
export class RoundButton extends GameButton {
  @property(Sprite) private disc: Sprite = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private caption: Label = null!;

  show(icon: SpriteFrame | null, caption: string, look: DiscLook): void {
    this.disc.spriteFrame = controlPicture(`disc_${look}`);
    this.icon.spriteFrame = icon;
    this.icon.grayscale = look === 'idle';
    this.caption.string = caption;
  }
}
