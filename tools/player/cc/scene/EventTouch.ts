import { Vec2 } from '../core/values';
import type { Node } from './Node';

/** An event that travels down to its target through capturing listeners, and then bubbles back up. */
export class TravellingEvent {
  currentTarget: Node;
  propagationStopped = false;

  constructor(
    readonly type: string,
    readonly target: Node,
  ) {
    this.currentTarget = target;
  }

  dispatch(): void {
    const ancestors: Node[] = [];
    for (let node = this.target.parent; node; node = node.parent) ancestors.push(node);
    for (const node of [...ancestors].reverse()) this.visit(node, '_capturing');
    // Stopping the event at its target does not keep it from that node's other listeners.
    if (this.visit(this.target, '_capturing')) this.target.emit(this.type, this);
    for (const node of ancestors) this.visit(node, '_bubbling');
  }

  private visit(node: Node, phase: '_capturing' | '_bubbling'): boolean {
    if (this.propagationStopped) return false;
    this.currentTarget = node;
    node[phase].emit(this.type, this);
    return true;
  }
}

/** One finger's path, in world units. */
export interface Touch {
  readonly start: Vec2;
  readonly previous: Vec2;
  readonly location: Vec2;
}

export class EventTouch extends TravellingEvent {
  constructor(
    type: string,
    target: Node,
    readonly touch: Touch,
    /** Sent by a ScrollView to take the touch from a child; the finger is still down. */
    readonly simulate = false,
  ) {
    super(type, target);
  }

  getUILocation(out = new Vec2()): Vec2 {
    return out.set(this.touch.location);
  }

  getUIStartLocation(out = new Vec2()): Vec2 {
    return out.set(this.touch.start);
  }

  getUIDelta(out = new Vec2()): Vec2 {
    const { location, previous } = this.touch;
    return out.set(location.x - previous.x, location.y - previous.y);
  }
}

export class EventWheel extends TravellingEvent {
  constructor(
    type: string,
    target: Node,
    /** As the browser reports it: positive scrolls down. */
    readonly deltaY: number,
  ) {
    super(type, target);
  }
}
