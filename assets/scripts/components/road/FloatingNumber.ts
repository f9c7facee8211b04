import { _decorator, Component, Label, tween, UIOpacity, Vec3 } from 'cc';
import type { Hue } from '../../data/palette';
import { hue } from '../shell/colours';
import { widthEm } from '../text/widths';

const { ccclass, property } = _decorator;

export type NumberKind = 'blow' | 'critical' | 'skill' | 'wound' | 'heal' | 'caption';

const LOOKS: Record<NumberKind, { colour: Hue; scale: number; angle: number }> = {
  blow: { colour: 'cream', scale: 0.66, angle: 0 },
  critical: { colour: 'highlight', scale: 1.1, angle: 8 },
  skill: { colour: 'gold', scale: 0.9, angle: 0 },
  wound: { colour: 'coral', scale: 0.62, angle: 0 },
  heal: { colour: 'mint', scale: 0.62, angle: 0 },
  caption: { colour: 'highlight', scale: 0.62, angle: 0 },
};

const SECONDS = 0.9;
/** How far from the middle words may reach, on the narrowest screen. */
const EDGE = 352;

/** A number, or a skill's name, that pops up, floats and fades. */
@ccclass('FloatingNumber')
export class FloatingNumber extends Component {
  @property(Label) private label: Label = null!;
  @property({ type: Label, tooltip: 'The word over a critical hit' }) private criticalLabel: Label = null!;
  @property(UIOpacity) private opacity: UIOpacity = null!;

  float(text: string, kind: NumberKind, from: Vec3, done: () => void): void {
    const { colour, scale, angle } = LOOKS[kind];
    this.label.string = text;
    this.label.color = hue(colour);
    this.criticalLabel.node.active = kind === 'critical';
    this.opacity.opacity = 255;
    this.node.angle = angle;
    const furthest = EDGE - (widthEm(text) * this.label.fontSize * scale) / 2;
    this.node.setPosition(Math.min(Math.max(from.x, -furthest), furthest), from.y);
    this.node.setScale(scale / 2, scale / 2, 1);

    tween(this.node)
      .to(0.14, { scale: new Vec3(scale, scale, 1) }, { easing: 'backOut' })
      .by(SECONDS - 0.14, { position: new Vec3(0, 36) }, { easing: 'quadOut' })
      .call(done)
      .start();
    tween(this.opacity)
      .delay(SECONDS * 0.65)
      .to(SECONDS * 0.35, { opacity: 0 })
      .start();
  }
}
