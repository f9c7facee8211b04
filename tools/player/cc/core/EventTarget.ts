import { CCObject, isValid } from './CCObject';

export type Callback = (...args: never[]) => unknown;

interface Listener {
  readonly callback: Callback;
  readonly target: unknown;
  readonly once: boolean;
  removed: boolean;
}

export class EventTarget {
  // Lists are replaced, never changed, so that an emit under way keeps the listeners it began with.
  // Most nodes never have a listener, and so need no map.
  private _listeners: Map<string, readonly Listener[]> | null = null;

  on<T extends Callback>(type: string, callback: T, target?: unknown, once = false): T {
    this._listeners ??= new Map();
    const listeners = this._listeners.get(type) ?? [];
    if (!listeners.some((listener) => listener.callback === callback && listener.target === target)) {
      this._listeners.set(type, [...listeners, { callback, target, once, removed: false }]);
    }
    return callback;
  }

  once<T extends Callback>(type: string, callback: T, target?: unknown): T {
    return this.on(type, callback, target, true);
  }

  off(type: string, callback?: Callback, target?: unknown): void {
    this._remove(type, (listener) => !callback || (listener.callback === callback && listener.target === target));
  }

  targetOff(target: unknown): void {
    const matches = (listener: Listener): boolean => listener.target === target;
    for (const type of this._listeners?.keys() ?? []) this._remove(type, matches);
  }

  hasEventListener(type: string): boolean {
    return this._listeners?.has(type) ?? false;
  }

  emit(type: string, ...args: unknown[]): void {
    const listeners = this._listeners?.get(type);
    if (!listeners) return;
    for (const { callback, target, once, removed } of listeners) {
      if (removed) continue;
      if (once || isDestroyed(target)) this.off(type, callback, target);
      if (!isDestroyed(target)) Reflect.apply(callback, target, args);
    }
  }

  clear(): void {
    this._listeners = null;
  }

  private _remove(type: string, matches: (listener: Listener) => boolean): void {
    const listeners = this._listeners?.get(type);
    if (!listeners?.some(matches)) return;
    for (const listener of listeners) listener.removed = matches(listener);
    const kept = listeners.filter((listener) => !listener.removed);
    if (kept.length > 0) this._listeners?.set(type, kept);
    else this._listeners?.delete(type);
  }
}

/** The engine drops a listener whose target is destroyed, or is about to be. */
function isDestroyed(target: unknown): boolean {
  return target instanceof CCObject && !isValid(target, true);
}
