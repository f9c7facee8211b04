import { _decorator, Component, Label, tween, UIOpacity, Vec3 } from 'cc';
import { widthEm } from '../text/widths';

const { ccclass, property } = _decorator;

const SECONDS = { pop: 0.14, all: 0.9, fade: 0.3 };
const RISE = new Vec3(0, 36);
/** How far from the middle it may reach, on the narrowest screen. */
const EDGE = 352;

/** A word that pops up, floats and fades. */
@ccclass('FloatingWord')
export class FloatingWord extends Component {
  @property(Label) private label: Label = null!;
  @property(UIOpacity) private opacity: UIOpacity = null!;

  get text(): string {
    return this.label.string;
  }

  float(text: string, from: Vec3, done: () => void): void {
    this.label.string = text;
    this.opacity.opacity = 255;
    const furthest = EDGE - (widthEm(text) * this.label.fontSize) / 2;
    this.node.setPosition(Math.min(Math.max(from.x, -furthest), furthest), from.y);
    this.node.setScale(0.5, 0.5, 1);

    tween(this.node)
      .to(SECONDS.pop, { scale: new Vec3(1, 1, 1) }, { easing: 'backOut' })
      .by(SECONDS.all - SECONDS.pop, { position: RISE }, { easing: 'quadOut' })
      .call(done)
      .start();
    tween(this.opacity)
      .delay(SECONDS.all - SECONDS.fade)
      .to(SECONDS.fade, { opacity: 0 })
      .start();
  }
}
