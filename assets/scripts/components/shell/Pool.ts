import { instantiate, NodePool, Tween, UIOpacity, type Component, type Node, type Prefab } from 'cc';
import { viewOf, type ViewClass } from './spawn';

const spares = new Set<Node>();

/** The nodes that wait in any pool, outside the scene. */
export function spareNodes(): Node[] {
  return Array.from(spares);
}

/** Or its tweens and timers would carry on when it is next used. */
export function bringToRest(view: Component): void {
  Tween.stopAllByTarget(view.node);
  view.unscheduleAllCallbacks();
  const opacity = view.getComponent(UIOpacity);
  if (!opacity) return;
  Tween.stopAllByTarget(opacity);
  // Engine 3.8.4 copies this into the sprites and labels below when a node changes parents, and they would stay faint.
  opacity.opacity = 255;
}

/** A typed NodePool whose nodes live under one parent. */
export class Pool<View extends Component> {
  private readonly spare = new NodePool();
  private readonly views: View[] = [];

  constructor(
    private readonly prefab: Prefab,
    private readonly type: ViewClass<View>,
    private readonly parent: Node,
  ) {}

  /** Oldest first. */
  get inUse(): readonly View[] {
    return this.views;
  }

  take(): View {
    const view = viewOf(this.spare.get() ?? instantiate(this.prefab), this.type);
    spares.delete(view.node);
    this.views.push(view);
    this.parent.addChild(view.node);
    return view;
  }

  /** Makes room, if `most` are in use, by taking back the oldest. */
  takeAtMost(most: number): View {
    if (this.views.length >= most) this.put(this.views[0]);
    return this.take();
  }

  put(view: View): void {
    const index = this.views.indexOf(view);
    if (index < 0) return;
    this.views.splice(index, 1);
    bringToRest(view);
    this.spare.put(view.node);
    spares.add(view.node);
  }

  putAll(): void {
    while (this.views.length > 0) this.put(this.views[0]);
  }

  /** Call it from `onDestroy`: spare nodes are outside the scene, and are not destroyed with it. */
  destroy(): void {
    for (let node = this.spare.get(); node; node = this.spare.get()) {
      spares.delete(node);
      node.destroy();
    }
  }
}
