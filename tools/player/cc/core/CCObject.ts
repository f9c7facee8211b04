import { runtime } from './runtime';

/** What nodes and components share: `destroy` takes effect at the end of the frame. */
export abstract class CCObject {
  _fate: 'alive' | 'doomed' | 'destroyed' = 'alive';

  get isValid(): boolean {
    return this._fate !== 'destroyed';
  }

  destroy(): boolean {
    if (this._fate !== 'alive') return false;
    this._fate = 'doomed';
    runtime().doomed.push(this);
    return true;
  }

  _destroyNow(): void {
    if (!this.isValid) return;
    this._release();
    // The engine empties a destroyed object, so code that still uses one throws there too.
    for (const [key, value] of Object.entries(this)) {
      if (typeof value === 'object' || typeof value === 'function') Reflect.set(this, key, null);
    }
    this._fate = 'destroyed';
  }

  protected abstract _release(): void;
}

export function isValid(value: unknown, strictMode = false): boolean {
  if (value instanceof CCObject) return strictMode ? value._fate === 'alive' : value.isValid;
  return value !== null && value !== undefined;
}
