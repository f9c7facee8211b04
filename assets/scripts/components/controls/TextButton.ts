import { _decorator, Label, Sprite } from 'cc';
import type { Hue } from '../../data/palette';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { GameButton } from './GameButton';

const { ccclass, property } = _decorator;

export type ButtonLook = 'paper' | 'jade' | 'red' | 'disabled';

const CAPTION_HUES: Record<ButtonLook, Hue> = { paper: 'ink', jade: 'cream', red: 'cream', disabled: 'darkRed' };

/** A button whose caption and colour change. One that looks disabled still takes a tap, to say what is missing. */
@ccclass('TextButton')
export class TextButton extends GameButton {
  @property(Sprite) private face: Sprite = null!;
  @property(Label) private caption: Label = null!;

  look: ButtonLook = 'paper';

  show(caption: string, look: ButtonLook = 'paper'): void {
    this.look = look;
    this.face.spriteFrame = pictures.ui(`button_${look}`);
    this.caption.string = caption;
    this.caption.color = hue(CAPTION_HUES[look]);
  }
}
