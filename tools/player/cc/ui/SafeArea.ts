import { ccclass, requireComponent } from '../core/classes';
import { runtime } from '../core/runtime';
import { screen, view, WINDOW_RESIZE } from '../core/view';
import { BoxComponent } from './UITransform';
import { ALL_EDGES, Widget } from './Widget';

/** Keeps the node clear of notches. Like the engine's by default, it leaves opposite edges the same margin. */
@ccclass('cc.SafeArea')
@requireComponent(Widget)
export class SafeArea extends BoxComponent {
  onEnable(): void {
    this.updateArea();
    screen.on(WINDOW_RESIZE, this.updateArea, this);
  }

  onDisable(): void {
    screen.off(WINDOW_RESIZE, this.updateArea, this);
  }

  updateArea(): void {
    const widget = this.getComponent(Widget);
    if (!widget) throw new Error(`${this.node.name} needs a Widget for its SafeArea.`);
    const { insetX, insetY } = runtime().host.display();
    widget.alignFlags = ALL_EDGES;
    widget.left = widget.right = insetX / view.getScaleX();
    widget.top = widget.bottom = insetY / view.getScaleX();
    widget.updateAlignment();
  }
}
