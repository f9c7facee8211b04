import { ccclass, property } from '../core/classes';
import { runtime } from '../core/runtime';
import { view } from '../core/view';
import { watched } from '../core/watched';
import type { Node } from '../scene/Node';
import { NodeEvent } from '../scene/NodeEvent';
import { BoxComponent, UITransform } from './UITransform';

const AlignMode = { ONCE: 0, ALWAYS: 1, ON_WINDOW_RESIZE: 2 } as const;
const HORIZONTAL = { low: 8, middle: 16, high: 32 };
const VERTICAL = { low: 4, middle: 2, high: 1 };
const BOX_EVENTS = [NodeEvent.TRANSFORM_CHANGED, NodeEvent.SIZE_CHANGED, NodeEvent.ANCHOR_CHANGED];

export const ALL_EDGES = HORIZONTAL.low | HORIZONTAL.high | VERTICAL.low | VERTICAL.high;

/** A node along one axis. */
interface Extent {
  position: number;
  size: number;
  readonly anchor: number;
  readonly scale: number;
}

@ccclass('cc.Widget')
export class Widget extends BoxComponent {
  static readonly AlignMode = AlignMode;

  @watched() alignFlags = 0;
  @watched() left = 0;
  @watched() right = 0;
  @watched() top = 0;
  @watched() bottom = 0;
  @watched() horizontalCenter = 0;
  @watched() verticalCenter = 0;
  @property private _alignMode: number = AlignMode.ON_WINDOW_RESIZE;
  private stale = true;
  private alignedOnce = false;
  private followed: Node | null = null;

  onEnable(): void {
    this.alignedOnce = false;
    runtime().widgetsAreStale = true;
    if (this._alignMode !== AlignMode.ALWAYS) return this.node.on(NodeEvent.ANCHOR_CHANGED, this._changed, this);
    this.followed = this.node.parent;
    for (const type of BOX_EVENTS) {
      this.node.on(type, this._changed, this);
      this.followed?.on(type, this._changed, this);
    }
    this.node.on(NodeEvent.PARENT_CHANGED, this.followNewParent, this);
  }

  onDisable(): void {
    for (const type of BOX_EVENTS) this.node.off(type, this._changed, this);
    this.followed?.targetOff(this);
    this.followed = null;
  }

  /** Aligns the ancestors' widgets, and then this one, without waiting for the end of the frame. */
  updateAlignment(): void {
    const line: Node[] = [];
    for (let node: Node | null = this.node; node; node = node.parent) line.unshift(node);
    for (const node of line) node.getComponent(Widget)?.align();
  }

  _changed(): void {
    this.stale = true;
    runtime().widgetsAreStale = true;
  }

  _alignIfStale(): void {
    if (this.stale) this.align();
    this.stale = false;
  }

  private followNewParent(): void {
    this._changed();
    if (!this._called.onEnable) return;
    this.onDisable();
    this.onEnable();
  }

  private align(): void {
    const { node, _box: box } = this;
    if (this.alignedOnce || !node.parent) return;
    this.alignedOnce = this._alignMode === AlignMode.ONCE;
    const parent = node.parent.getComponent(UITransform) ?? { ...view.getVisibleSize(), _left: 0, _bottom: 0 };
    const x = { position: node.position.x, size: box.width, anchor: box.anchorX, scale: node.scale.x };
    const y = { position: node.position.y, size: box.height, anchor: box.anchorY, scale: node.scale.y };
    const [middleX, middleY] = [parent._left + parent.width / 2, parent._bottom + parent.height / 2];
    this.place(
      x,
      HORIZONTAL,
      parent._left + this.left,
      middleX + this.horizontalCenter,
      parent._left + parent.width - this.right,
    );
    this.place(
      y,
      VERTICAL,
      parent._bottom + this.bottom,
      middleY + this.verticalCenter,
      parent._bottom + parent.height - this.top,
    );
    box.setContentSize(x.size, y.size);
    node.setPosition(x.position, y.position);
  }

  private place(extent: Extent, axis: typeof HORIZONTAL, low: number, middle: number, high: number): void {
    const has = (flag: number): boolean => (this.alignFlags & flag) !== 0;
    const anchor = extent.scale < 0 ? 1 - extent.anchor : extent.anchor;
    const scale = Math.abs(extent.scale);
    const shown = extent.size * scale;
    if (has(axis.low) && has(axis.high)) {
      if (scale !== 0) extent.size = (high - low) / scale;
      extent.position = low + anchor * (high - low);
    } else if (has(axis.middle)) extent.position = middle + (anchor - 0.5) * shown;
    else if (has(axis.low)) extent.position = low + anchor * shown;
    else if (has(axis.high)) extent.position = high + (anchor - 1) * shown;
  }
}

/** Aligns the stale widgets of an active subtree, parents first. */
export function alignWidgets(node: Node): void {
  const widget = node.getComponent(Widget);
  if (widget?.enabled) widget._alignIfStale();
  for (const child of node.children) if (child.active) alignWidgets(child);
}
