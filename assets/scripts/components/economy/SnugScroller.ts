import { _decorator, Component, Node, ScrollView, UITransform } from 'cc';

const { ccclass, property } = _decorator;

/** Keeps a scroller as tall as its list, up to a limit, and shows a mark while there is more below. */
@ccclass('SnugScroller')
export class SnugScroller extends Component {
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(UITransform) private frame: UITransform = null!;
  @property(UITransform) private list: UITransform = null!;
  @property(Node) private moreMark: Node = null!;
  @property private mostHeight = 800;

  protected onEnable(): void {
    this.scroller.stopAutoScroll();
    this.scroller.scrollToTop(0);
  }

  protected lateUpdate(): void {
    const { frame, list } = this;
    frame.height = Math.min(list.height, this.mostHeight);
    this.moreMark.active = list.height - list.node.position.y > frame.height + 1;
  }
}
