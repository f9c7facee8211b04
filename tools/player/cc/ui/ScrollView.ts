import { ccclass, property } from '../core/classes';
import { clamp, Vec2 } from '../core/values';
import { EventTouch, type EventWheel, type TravellingEvent } from '../scene/EventTouch';
import type { Node } from '../scene/Node';
import { NodeEvent } from '../scene/NodeEvent';
import { Layout } from './Layout';
import { BoxComponent, boxOf, type UITransform } from './UITransform';

const DRAG_THRESHOLD = 7;
const UNITS_PER_WHEEL_PIXEL = 0.5;
/** How quickly the measured speed of a drag forgets its past. */
const SPEED_MEMORY_SECONDS = 0.08;
/** A fling travels as far as this long at its first speed, before `brake` is taken off. */
const FLING_REACH_SECONDS = 1.4;
const MAX_OVERSHOOT = 60;

interface Glide {
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
  elapsedSeconds: number;
}

/** Scrolls vertically. Its offset is how far the content's top is above the view's. */
@ccclass('cc.ScrollView')
export class ScrollView extends BoxComponent {
  @property inertia = true;
  @property brake = 0.5;
  @property elastic = true;
  @property bounceDuration = 1;
  @property cancelInnerEvents = true;
  @property private _content: Node | null = null;
  private dragging = false;
  private tookTouch = false;
  private draggedThisFrame = 0;
  private speed = 0;
  private glide: Glide | null = null;

  get content(): Node {
    if (!this._content) throw new Error(`${this.node.name} is a ScrollView with no content.`);
    return this._content;
  }

  get view(): UITransform {
    return boxOf(this.content.parent ?? this.node);
  }

  onEnable(): void {
    this.node.on(NodeEvent.TOUCH_START, this.onTouchStart, this, true);
    this.node.on(NodeEvent.TOUCH_MOVE, this.onTouchMove, this, true);
    this.node.on(NodeEvent.TOUCH_END, this.onTouchEnd, this, true);
    this.node.on(NodeEvent.TOUCH_CANCEL, this.onTouchEnd, this, true);
    this.node.on(NodeEvent.MOUSE_WHEEL, this.onWheel, this, true);
    for (const node of [this.content, this.view.node]) node.on(NodeEvent.SIZE_CHANGED, this.refit, this);
    this.refit();
  }

  start(): void {
    this.refit();
  }

  onDisable(): void {
    for (const node of [this.node, this.content, this.view.node]) node.targetOff(this);
    this.dragging = false;
    this.stopAutoScroll();
  }

  update(deltaSeconds: number): void {
    if (this.dragging && deltaSeconds > 0) {
      const weight = Math.min(1, deltaSeconds / SPEED_MEMORY_SECONDS);
      this.speed += (this.draggedThisFrame / deltaSeconds - this.speed) * weight;
      this.draggedThisFrame = 0;
    }
    if (!this.glide) return;
    const { from, to, seconds } = this.glide;
    const ratio = Math.min(1, (this.glide.elapsedSeconds += deltaSeconds) / seconds);
    const offset = from + (to - from) * (1 - (1 - ratio) ** 5);
    const overshoot = this.elastic ? MAX_OVERSHOOT : 0;
    this.offset = clamp(offset, Math.min(from, -overshoot), Math.max(from, this.range + overshoot));
    const hitEnd = Math.abs(this.offset - offset) > 0.01;
    if (ratio === 1 || hitEnd) this.bounceBack();
  }

  scrollToTop(seconds = 0): void {
    this.scrollToOffset(new Vec2(0, 0), seconds);
  }

  /** As in the engine, a content that is shorter than the view ends up at the view's bottom. */
  scrollToBottom(seconds = 0): void {
    this.refit();
    this.moveTo(boxOf(this.content).height - this.view.height, seconds);
  }

  scrollToOffset({ y }: Vec2, seconds = 0): void {
    this.refit();
    this.moveTo(clamp(y, 0, this.range), seconds);
  }

  getMaxScrollOffset(): Vec2 {
    return new Vec2(0, this.range);
  }

  getScrollOffset(): Vec2 {
    return new Vec2(0, this.offset);
  }

  stopAutoScroll(): void {
    this.glide = null;
  }

  private get offset(): number {
    return this.content.position.y + boxOf(this.content)._top - this.view._top;
  }

  private set offset(offset: number) {
    this.content.setPosition(this.content.position.x, offset + this.view._top - boxOf(this.content)._top);
  }

  private get range(): number {
    return Math.max(0, boxOf(this.content).height - this.view.height);
  }

  private refit(): void {
    const layout = this.content.getComponent(Layout);
    if (layout?.enabledInHierarchy) layout.updateLayout();
    this.offset = clamp(this.offset, 0, this.range);
  }

  private onTouchStart(event: EventTouch): void {
    this.dragging = true;
    this.tookTouch = false;
    this.speed = this.draggedThisFrame = 0;
    this.stopAutoScroll();
    this.keepIfMine(event);
  }

  private onTouchMove(event: EventTouch): void {
    const { start, location } = event.touch;
    this.drag(event.getUIDelta().y / this.node.worldScale.y);
    const farEnough = Math.hypot(location.x - start.x, location.y - start.y) > DRAG_THRESHOLD;
    if (this.cancelInnerEvents && farEnough && !this.tookTouch && event.target !== this.node) {
      this.tookTouch = true;
      new EventTouch(NodeEvent.TOUCH_CANCEL, event.target, event.touch, true).dispatch();
    }
    this.keepIfMine(event);
  }

  private onTouchEnd(event: EventTouch): void {
    if (event.simulate) return;
    this.dragging = false;
    this.bounceBack();
    const speed = this.speed * (1 - this.brake);
    if (!this.glide && this.inertia && Math.abs(speed) > 1) {
      this.glideTo(this.offset + speed * FLING_REACH_SECONDS, Math.abs(speed / 5) ** 0.25);
    }
    if (this.tookTouch && event.type === NodeEvent.TOUCH_END) event.propagationStopped = true;
    this.keepIfMine(event);
  }

  private onWheel(event: EventWheel): void {
    this.stopAutoScroll();
    this.offset = clamp(this.offset + event.deltaY * UNITS_PER_WHEEL_PIXEL, 0, this.range);
    this.keepIfMine(event);
  }

  private drag(distance: number): void {
    if (this.range === 0) return;
    this.draggedThisFrame += distance;
    const { offset, range } = this;
    if (this.elastic) this.offset += offset < 0 || offset > range ? distance / 2 : distance;
    else this.offset = clamp(offset + distance, 0, range);
  }

  private bounceBack(): void {
    const inside = clamp(this.offset, 0, this.range);
    if (Math.abs(inside - this.offset) > 0.01) this.glideTo(inside, this.bounceDuration);
    else this.stopAutoScroll();
  }

  private moveTo(offset: number, seconds: number): void {
    if (seconds > 0) this.glideTo(offset, seconds);
    else this.offset = offset;
  }

  private glideTo(to: number, seconds: number): void {
    this.glide = { from: this.offset, to, seconds: Math.max(seconds, Number.EPSILON), elapsedSeconds: 0 };
  }

  private keepIfMine(event: TravellingEvent): void {
    if (event.target === this.node) event.propagationStopped = true;
  }
}
