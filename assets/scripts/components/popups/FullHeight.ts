import { _decorator, Component, Node, UITransform } from 'cc';
import { SnugScroller } from '../controls/SnugScroller';

const { ccclass, property } = _decorator;

/** Lets a popup's scroller take whatever room the screen has. */
@ccclass('FullHeight')
export class FullHeight extends Component {
  @property({ type: UITransform, tooltip: "The popup's root, which fills the screen" })
  private screen: UITransform = null!;
  @property(SnugScroller) private scroller: SnugScroller = null!;
  @property({ tooltip: 'Pixels that the rest of the sheet takes' }) private otherHeight = 0;

  protected onEnable(): void {
    this.screen.node.on(Node.EventType.SIZE_CHANGED, this.fit, this);
    this.fit();
  }

  protected onDisable(): void {
    this.screen.node.off(Node.EventType.SIZE_CHANGED, this.fit, this);
  }

  private fit(): void {
    this.scroller.limitTo(this.screen.height - this.otherHeight);
  }
}
