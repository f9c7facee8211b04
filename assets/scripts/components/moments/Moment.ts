import { _decorator, Animation, Label, Sprite, tween, Tween, UIOpacity, type SpriteFrame } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { Figure, type Stance } from '../road/Figure';
import { pictures } from '../shell/pictures';
import { StateView } from '../shell/StateView';

const { ccclass, property } = _decorator;

export const MOMENT_SHEET = 'poses/moments';

export interface Occasion {
  readonly seal: 'breakthrough' | 'legend' | 'boss';
  readonly title: string;
  readonly blurb: string;
  readonly gain: string;
  readonly seconds: number;
  /** Asked for at each drawing. It faces left. */
  readonly picture: () => SpriteFrame | null;
  readonly puppet?: { readonly id: string; readonly stance: Stance; readonly scale: number };
}

/** It still takes a tap while it fades, so one that comes a little late lands on nothing else. */
const FADE_SECONDS = 0.35;
/** So fast that the flourish is over in a frame. */
const AT_ONCE = 1000;

/** Light, a figure, a seal and a few words, for a moment or until it is tapped. It shows one thing, and queues none. */
@ccclass('Moment')
export class Moment extends StateView {
  @property({ type: UIOpacity, tooltip: 'Its own' }) private opacity: UIOpacity = null!;
  @property({ type: Animation, tooltip: 'Has the flourish' }) private animation: Animation = null!;
  @property({ type: GameButton, tooltip: 'Covers it, and sends it away' }) private button: GameButton = null!;
  @property({ type: Figure, tooltip: 'Whom it is about' }) private figure: Figure = null!;
  @property({ type: Sprite, tooltip: 'Behind the figure' }) private light: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Stamped by the figure' }) private seal: Sprite = null!;
  @property({ type: Label, tooltip: 'A name' }) private titleLabel: Label = null!;
  @property({ type: Label, tooltip: 'A line about it' }) private blurbLabel: Label = null!;
  @property({ type: Label, tooltip: 'What was won' }) private gainLabel: Label = null!;

  private occasion: Occasion | undefined;

  protected onLoad(): void {
    this.button.onPress(() => this.dismiss());
  }

  /** Its parent calls this too when it is hidden, or the moment would be there on its return. */
  dismiss(): void {
    Tween.stopAllByTarget(this.opacity);
    this.node.active = false;
  }

  celebrate(occasion: Occasion): void {
    this.dismiss();
    this.occasion = occasion;
    this.titleLabel.string = occasion.title;
    this.blurbLabel.string = occasion.blurb;
    this.gainLabel.string = occasion.gain;
    this.opacity.opacity = 255;
    this.node.active = true;
    this.figure.setStance(occasion.puppet?.stance ?? 'rest');
    this.animation.getState('moment').speed = GlobalThis.settings.reducedMotion ? AT_ONCE : 1;
    this.animation.play('moment');
    tween(this.opacity)
      .delay(occasion.seconds)
      .to(FADE_SECONDS, { opacity: 0 })
      .call(() => this.dismiss())
      .start();
  }

  protected redraw(): void {
    if (!this.occasion) return;
    const { seal, picture, puppet } = this.occasion;
    this.light.spriteFrame = pictures.later(MOMENT_SHEET, 'light');
    this.seal.spriteFrame = pictures.later(MOMENT_SHEET, `seal_${seal}`);
    this.figure.setPicture(picture(), puppet?.scale, puppet?.id);
  }
}
