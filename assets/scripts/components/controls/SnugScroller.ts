import { _decorator, Component, Layout, Node, ScrollView, UITransform, Widget } from 'cc';

const { ccclass, property } = _decorator;

/** Keeps a scroller as tall as its list, up to a limit, and shows a mark while there is more below. */
@ccclass('SnugScroller')
export class SnugScroller extends Component {
  @property(ScrollView) private scroller: ScrollView = null!;
  @property({ type: UITransform, tooltip: "The scroller's own, whose height is set" })
  private frame: UITransform = null!;
  @property({ type: UITransform, tooltip: 'The content, whose height is followed' }) private list: UITransform = null!;
  @property({ type: Node, tooltip: 'Shown while there is more below' }) private moreMark: Node = null!;
  @property({ tooltip: 'In pixels. A longer list scrolls' }) private mostHeight = 800;

  protected onEnable(): void {
    this.scroller.stopAutoScroll();
    this.scroller.scrollToTop(0);
    this.list.node.on(Node.EventType.SIZE_CHANGED, this.fit, this);
    this.fit();
  }

  protected onDisable(): void {
    this.list.node.off(Node.EventType.SIZE_CHANGED, this.fit, this);
  }

  /** For a sheet whose other sections come and go. */
  limitTo(mostHeight: number): void {
    this.mostHeight = mostHeight;
    this.fit();
  }

  protected lateUpdate(): void {
    const { frame, list } = this;
    this.moreMark.active = list.height - list.node.position.y > frame.height + 1;
  }

  /** The view and the sheet have been laid out by the time that the list is, so they would follow a frame late. */
  private fit(): void {
    this.frame.height = Math.min(this.list.height, this.mostHeight);
    this.list.node.parent?.getComponent(Widget)?.updateAlignment();
    this.frame.node.parent?.getComponent(Layout)?.updateLayout(true);
  }
}
