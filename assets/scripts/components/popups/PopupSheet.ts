import { _decorator, Component, tween, Vec3 } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';

const { ccclass } = _decorator;

/** The paper of a popup, which springs open. */
@ccclass('PopupSheet')
export class PopupSheet extends Component {
  protected onEnable(): void {
    if (GlobalThis.settings.reducedMotion) return;
    this.node.setScale(0.9, 0.9, 1);
    tween(this.node)
      .to(0.18, { scale: new Vec3(1, 1, 1) }, { easing: 'backOut' })
      .start();
  }
}
