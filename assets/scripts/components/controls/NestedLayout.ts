import { _decorator, Component, Layout, Node } from 'cc';

const { ccclass, requireComponent } = _decorator;

/** For a Layout that sizes itself in another. The engine runs the outer one first, so it would follow a frame late. */
@ccclass('NestedLayout')
@requireComponent(Layout)
export class NestedLayout extends Component {
  protected onEnable(): void {
    this.node.on(Node.EventType.SIZE_CHANGED, this.layOutParent, this);
  }

  protected onDisable(): void {
    this.node.off(Node.EventType.SIZE_CHANGED, this.layOutParent, this);
  }

  private layOutParent(): void {
    this.node.parent?.getComponent(Layout)?.updateLayout(true);
  }
}
