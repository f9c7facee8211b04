import { property } from './classes';
import { Color } from './values';

interface Watcher {
  _changed(key: string): void;
}

/**
 * Makes a field into the engine's usual accessor: it is saved as `_key` (or as `savedAs`), and setting it to a
 * different value calls `_changed`. A colour is copied, not kept. The field's initializer is its default.
 */
export function watched(savedAs?: string): (prototype: Watcher, key: string) => void {
  return (prototype, key) => {
    const field = savedAs ?? `_${key}`;
    property(prototype, field);
    Object.defineProperty(prototype, key, {
      get(this: Record<string, unknown>): unknown {
        return this[field];
      },
      set(this: Watcher & Record<string, unknown>, value: unknown): void {
        const old = this[field];
        if (old instanceof Color && value instanceof Color) {
          if (old.equals(value)) return;
          old.set(value);
        } else {
          if (old === value) return;
          this[field] = value;
        }
        if (old !== undefined) this._changed(key);
      },
    });
  };
}
