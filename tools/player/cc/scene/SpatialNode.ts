import { property } from '../core/classes';
import { Vec3 } from '../core/values';
import { EventNode } from './EventNode';
import { NodeEvent } from './NodeEvent';

/** A node's place in its parent. The y axis points up, and angles are degrees anticlockwise. */
export abstract class SpatialNode extends EventNode {
  @property private _lpos = new Vec3();
  @property private _lscale = new Vec3(1, 1, 1);
  @property private _euler = new Vec3();
  /** Counts changes, so that a renderer can skip a node that has not moved. */
  _moves = 0;
  /** Whether this node, or one under it, may look different. The renderer clears it, and skips the rest. */
  _needsDrawing = true;

  abstract get parent(): SpatialNode | null;

  get position(): Readonly<Vec3> {
    return this._lpos;
  }

  set position(position: Readonly<Vec3>) {
    this.setPosition(position);
  }

  setPosition(x: number | Readonly<Vec3>, y?: number, z = this._lpos.z): void {
    this._lpos.set(x, y, z);
    this._moved();
  }

  get scale(): Readonly<Vec3> {
    return this._lscale;
  }

  set scale(scale: Readonly<Vec3>) {
    this.setScale(scale);
  }

  setScale(x: number | Readonly<Vec3>, y?: number, z = this._lscale.z): void {
    this._lscale.set(x, y, z);
    this._moved();
  }

  get angle(): number {
    return this._euler.z;
  }

  set angle(degrees: number) {
    this._euler.z = degrees;
    this._moved();
  }

  get worldPosition(): Readonly<Vec3> {
    return this._toWorld(new Vec3());
  }

  get worldScale(): Readonly<Vec3> {
    const { x, y, z } = this.parent?.worldScale ?? Vec3.ONE;
    return new Vec3(x * this._lscale.x, y * this._lscale.y, z * this._lscale.z);
  }

  /** Moves `point` from this node's space to the world's. */
  _toWorld(point: Vec3): Vec3 {
    const { position, scale } = this;
    rotate(point.set(point.x * scale.x, point.y * scale.y, point.z), this.angle);
    point.set(point.x + position.x, point.y + position.y, point.z + position.z);
    return this.parent?._toWorld(point) ?? point;
  }

  /** Moves `point` from the world's space to this node's. */
  _fromWorld(point: Vec3): Vec3 {
    const { position, scale } = this;
    this.parent?._fromWorld(point);
    rotate(point.set(point.x - position.x, point.y - position.y, point.z - position.z), -this.angle);
    return point.set(point.x / scale.x, point.y / scale.y, point.z);
  }

  _redraw(): void {
    if (this._needsDrawing) return;
    this._needsDrawing = true;
    this.parent?._redraw();
  }

  private _moved(): void {
    this._moves += 1;
    this._redraw();
    this.emit(NodeEvent.TRANSFORM_CHANGED);
  }
}

function rotate(point: Vec3, degrees: number): void {
  if (degrees === 0) return;
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  point.set(point.x * cos - point.y * sin, point.x * sin + point.y * cos, point.z);
}
