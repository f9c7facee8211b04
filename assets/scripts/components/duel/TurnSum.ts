import { _decorator, Color, Component, tween, Tween, UIOpacity, Vec3 } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { Digits } from '../effects/Digits';

const { ccclass, property } = _decorator;

const SECONDS = { pop: 0.1, stays: 0.7, fades: 0.2 };

/** What one fighter has lost or gained in a turn. It counts up with each hit. */
@ccclass('TurnSum')
export class TurnSum extends Component {
  @property(Digits) private digits: Digits = null!;
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property({ tooltip: 'Written before the amount' }) private sign = '';
  @property({ tooltip: 'Of the digits' }) private colour = new Color();

  protected onDisable(): void {
    this.stop();
    this.opacity.opacity = 0;
  }

  show(sum: number, heavy: boolean): void {
    const scale = heavy ? 1.15 : 0.9;
    const first = GlobalThis.settings.reducedMotion ? scale : scale * 1.3;
    this.stop();
    this.digits.show(`${this.sign}${String(sum)}`, this.colour);
    this.opacity.opacity = 255;
    this.node.setScale(first, first, 1);
    tween(this.node)
      .to(SECONDS.pop, { scale: new Vec3(scale, scale, 1) })
      .start();
    tween(this.opacity).delay(SECONDS.stays).to(SECONDS.fades, { opacity: 0 }).start();
  }

  private stop(): void {
    Tween.stopAllByTarget(this.node);
    Tween.stopAllByTarget(this.opacity);
  }
}
