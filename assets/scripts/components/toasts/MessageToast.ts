import { _decorator, Component, RichText, Sprite, tween, UIOpacity, UITransform } from 'cc';
import { pictures } from '../shell/pictures';
import type { ToastKind } from '../shell/requests';
import { viewOf } from '../shell/spawn';
import { setMarkup } from '../text/prose';

const { ccclass, property } = _decorator;

const ICONS: Record<ToastKind, string> = {
  info: 'icon_info',
  success: 'icon_check',
  warning: 'icon_warning',
  reward: 'icon_gift',
};

const FADE_SECONDS = 0.2;
const PADDING = 28;

/** One message, as tall as its words. It goes by itself, and a tap goes through it to whatever it covers. */
@ccclass('MessageToast')
export class MessageToast extends Component {
  @property(Sprite) private plate: Sprite = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(RichText) private text: RichText = null!;
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property({ tooltip: 'Seconds on screen' }) private staySeconds = 3;
  @property({ tooltip: 'Seconds on screen for a warning' }) private warningSeconds = 5;
  @property({ tooltip: 'Seconds on screen before it gives way to one that waits' }) private leastSeconds = 1.6;
  @property({ tooltip: 'Seconds more for each line after the first' }) private lineSeconds = 1;

  topic = '';
  /** It has been up for long enough to give way. */
  isRead = false;

  get height(): number {
    return viewOf(this.node, UITransform).height;
  }

  show(kind: ToastKind, markup: string, dismiss: () => void): void {
    this.plate.spriteFrame = pictures.ui(`toast_${kind}`);
    this.icon.spriteFrame = pictures.ui(ICONS[kind]);
    setMarkup(this.text, markup);
    const { lineHeight } = this.text;
    const lines = Math.floor(viewOf(this.text.node, UITransform).height / lineHeight);
    viewOf(this.node, UITransform).height = lines * lineHeight + PADDING;
    const reading = this.leastSeconds + (lines - 1) * this.lineSeconds;
    this.isRead = false;
    this.opacity.opacity = 0;
    tween(this.opacity)
      .to(FADE_SECONDS, { opacity: 255 })
      .delay(reading)
      .call(() => (this.isRead = true))
      .delay((kind === 'warning' ? this.warningSeconds : this.staySeconds) - this.leastSeconds)
      .to(FADE_SECONDS, { opacity: 0 })
      .call(dismiss)
      .start();
  }
}
