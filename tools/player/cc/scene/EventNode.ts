import { CCObject } from '../core/CCObject';
import { type Callback, EventTarget } from '../core/EventTarget';

/** A node's listeners. Those added with `useCapture` hear a touch on its way down to the node touched. */
export abstract class EventNode extends CCObject {
  readonly _capturing = new EventTarget();
  readonly _bubbling = new EventTarget();

  on(type: string, callback: Callback, target?: unknown, useCapture = false): void {
    this._phase(useCapture).on(type, callback, target);
  }

  once(type: string, callback: Callback, target?: unknown, useCapture = false): void {
    this._phase(useCapture).once(type, callback, target);
  }

  off(type: string, callback?: Callback, target?: unknown, useCapture = false): void {
    this._phase(useCapture).off(type, callback, target);
  }

  targetOff(target: unknown): void {
    this._capturing.targetOff(target);
    this._bubbling.targetOff(target);
  }

  emit(type: string, ...args: unknown[]): void {
    this._bubbling.emit(type, ...args);
  }

  hasEventListener(type: string): boolean {
    return this._bubbling.hasEventListener(type) || this._capturing.hasEventListener(type);
  }

  private _phase(useCapture: boolean): EventTarget {
    return useCapture ? this._capturing : this._bubbling;
  }
}
