import { ccclass, property, requireComponent } from '../core/classes';
import { Rect, Size, Vec2, Vec3 } from '../core/values';
import { Component } from '../scene/Component';
import type { Node } from '../scene/Node';
import { NodeEvent } from '../scene/NodeEvent';

const EPSILON = 1e-6;

@ccclass('cc.UITransform')
export class UITransform extends Component {
  @property private _contentSize = new Size(100, 100);
  @property private _anchorPoint = new Vec2(0.5, 0.5);
  /** Counts changes, so that a renderer can skip a box that has not changed. */
  _revision = 0;

  get contentSize(): Readonly<Size> {
    return this._contentSize;
  }

  set contentSize(size: Readonly<Size>) {
    this.setContentSize(size);
  }

  get width(): number {
    return this._contentSize.width;
  }

  set width(width: number) {
    this.setContentSize(width, this.height);
  }

  get height(): number {
    return this._contentSize.height;
  }

  set height(height: number) {
    this.setContentSize(this.width, height);
  }

  setContentSize(width: number | Readonly<Size>, height = 0): void {
    if (typeof width === 'object') return this.setContentSize(width.width, width.height);
    if (Math.abs(width - this.width) < EPSILON && Math.abs(height - this.height) < EPSILON) return;
    this._contentSize.width = width;
    this._contentSize.height = height;
    this.announce(NodeEvent.SIZE_CHANGED);
  }

  get anchorPoint(): Readonly<Vec2> {
    return this._anchorPoint;
  }

  set anchorPoint(anchor: Readonly<Vec2>) {
    this.setAnchorPoint(anchor);
  }

  get anchorX(): number {
    return this._anchorPoint.x;
  }

  set anchorX(x: number) {
    this.setAnchorPoint(x, this.anchorY);
  }

  get anchorY(): number {
    return this._anchorPoint.y;
  }

  set anchorY(y: number) {
    this.setAnchorPoint(this.anchorX, y);
  }

  setAnchorPoint(x: number | Readonly<Vec2>, y = 0): void {
    if (typeof x === 'object') return this.setAnchorPoint(x.x, x.y);
    if (x === this.anchorX && y === this.anchorY) return;
    this._anchorPoint.set(x, y);
    this.announce(NodeEvent.ANCHOR_CHANGED);
  }

  convertToWorldSpaceAR(point: Readonly<Vec3>, out = new Vec3()): Vec3 {
    return this.node._toWorld(out.set(point));
  }

  convertToNodeSpaceAR(point: Readonly<Vec3>, out = new Vec3()): Vec3 {
    return this.node._fromWorld(out.set(point));
  }

  /** Takes in the active children, but not theirs. */
  getBoundingBoxToWorld(): Rect {
    const corners = [this.node, ...this.node.children.filter((child) => child.active)].flatMap(worldCorners);
    if (corners.length === 0) return new Rect();
    const xs = corners.map(({ x }) => x);
    const ys = corners.map(({ y }) => y);
    const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
    return new Rect(left, bottom, Math.max(...xs) - left, Math.max(...ys) - bottom);
  }

  /** The left edge, in the node's own space. */
  get _left(): number {
    return -this.anchorX * this.width;
  }

  get _bottom(): number {
    return -this.anchorY * this.height;
  }

  get _top(): number {
    return this._bottom + this.height;
  }

  _contains(worldPoint: Vec2): boolean {
    const { x, y } = this.node._fromWorld(new Vec3(worldPoint.x, worldPoint.y));
    return x >= this._left && x <= this._left + this.width && y >= this._bottom && y <= this._top;
  }

  private announce(type: string): void {
    this._revision += 1;
    this.node._redraw();
    this.node.emit(type);
    this.node.parent?._childrenChanged();
  }
}

/** A component that needs its node to have a box. */
@requireComponent(UITransform)
export class BoxComponent extends Component {
  get _box(): UITransform {
    return boxOf(this.node);
  }
}

export function boxOf(node: Node): UITransform {
  const box = node.getComponent(UITransform);
  if (!box) throw new Error(`${node.name} needs a UITransform.`);
  return box;
}

function worldCorners(node: Node): Vec3[] {
  const box = node.getComponent(UITransform);
  if (!box?.width || !box.height) return [];
  return [box._left, box._left + box.width].flatMap((x) =>
    [box._bottom, box._top].map((y) => node._toWorld(new Vec3(x, y))),
  );
}
