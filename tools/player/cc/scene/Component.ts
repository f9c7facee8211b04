import { CCObject } from '../core/CCObject';
import { type Class, property } from '../core/classes';
import type { Callback } from '../core/EventTarget';
import { runtime } from '../core/runtime';
import { disable, enable } from './lifecycle';
import type { Node } from './Node';

// The player's own fields start with an underscore, as the engine's do, to keep clear of a script's.
export class Component extends CCObject {
  declare node: Node;
  @property _enabled = true;
  readonly _called = { preload: false, onLoad: false, onEnable: false, start: false };

  constructor() {
    super();
    // Present from the start, because a built-in is sealed before it is given its node.
    Object.assign(this, { node: null });
  }

  __preload?(): void;
  onLoad?(): void;
  onEnable?(): void;
  start?(): void;
  update?(deltaSeconds: number): void;
  lateUpdate?(deltaSeconds: number): void;
  onDisable?(): void;
  onDestroy?(): void;

  get enabled(): boolean {
    return this._enabled;
  }

  set enabled(enabled: boolean) {
    this._enabled = enabled;
    this.node._redraw();
    if (this.enabledInHierarchy) enable(this);
    else disable(this);
  }

  get enabledInHierarchy(): boolean {
    return this._enabled && this.isValid && this.node.activeInHierarchy;
  }

  getComponent<T extends Component>(type: Class<T> | string): T | null {
    return this.node.getComponent(type);
  }

  getComponentInChildren<T extends Component>(type: Class<T> | string): T | null {
    return this.node.getComponentInChildren(type);
  }

  getComponentsInChildren<T extends Component>(type: Class<T> | string): T[] {
    return this.node.getComponentsInChildren(type);
  }

  schedule(callback: Callback, intervalSeconds = 0, repeat = Infinity, delaySeconds = 0): void {
    runtime().timers.add(this, callback, intervalSeconds, repeat, delaySeconds);
  }

  scheduleOnce(callback: Callback, delaySeconds = 0): void {
    this.schedule(callback, 0, 0, delaySeconds);
  }

  unschedule(callback: Callback): void {
    runtime().timers.remove(this, callback);
  }

  unscheduleAllCallbacks(): void {
    runtime().timers.removeAll(this);
  }

  destroy(): boolean {
    const doomed = super.destroy();
    if (doomed) disable(this);
    return doomed;
  }

  protected _release(): void {
    this.unscheduleAllCallbacks();
    disable(this);
    if (this._called.onLoad) this.onDestroy?.();
    this.node._components = this.node._components.filter((component) => component !== this);
    this.node._redraw();
  }
}
