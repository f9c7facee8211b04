import { _decorator, Label, Sprite } from 'cc';
import type { HeroId } from '../../data/heroes';
import type { Hue } from '../../data/palette';
import { GameButton } from '../controls/GameButton';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

export interface Caption {
  text: string;
  hue: Hue;
}

/** One portrait in a row of heroes to choose among, with a figure under it. */
@ccclass('HeroChoice')
export class HeroChoice extends GameButton {
  @property(Sprite) private card: Sprite = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private caption: Label = null!;

  show(heroId: HeroId, chosen: boolean, caption: Caption): void {
    this.card.spriteFrame = pictures.ui(chosen ? 'card_chosen' : 'card');
    this.portrait.spriteFrame = pictures.heroPortrait(heroId);
    this.caption.string = caption.text;
    this.caption.color = hue(caption.hue);
  }
}
