import type { Callback } from '../core/EventTarget';

interface Timer {
  intervalSeconds: number;
  delaySeconds: number;
  runsLeft: number;
  /** Undefined until its first frame, which a timer does not count. */
  elapsedSeconds?: number;
}

interface Owner {
  paused: boolean;
  readonly timers: Map<Callback, Timer>;
}

/** The engine's scheduler. A timer fires at most once a frame, and drops the time left over. */
export class Timers {
  private readonly owners = new Map<object, Owner>();

  add(target: object, callback: Callback, intervalSeconds: number, repeat: number, delaySeconds: number): void {
    const owner = this.owners.get(target) ?? { paused: false, timers: new Map<Callback, Timer>() };
    this.owners.set(target, owner);
    const existing = owner.timers.get(callback);
    if (existing) existing.intervalSeconds = intervalSeconds;
    else owner.timers.set(callback, { intervalSeconds, delaySeconds, runsLeft: repeat + 1 });
  }

  remove(target: object, callback: Callback): void {
    const timers = this.owners.get(target)?.timers;
    timers?.delete(callback);
    if (timers?.size === 0) this.owners.delete(target);
  }

  removeAll(target: object): void {
    this.owners.get(target)?.timers.clear();
    this.owners.delete(target);
  }

  setPaused(target: object, paused: boolean): void {
    const owner = this.owners.get(target);
    if (owner) owner.paused = paused;
  }

  advance(deltaSeconds: number): void {
    for (const [target, owner] of this.owners) {
      if (owner.paused) continue;
      for (const [callback, timer] of owner.timers) {
        if (timer.elapsedSeconds === undefined) {
          timer.elapsedSeconds = 0;
          continue;
        }
        const elapsedSeconds = (timer.elapsedSeconds += deltaSeconds);
        if (elapsedSeconds < (timer.delaySeconds || timer.intervalSeconds)) continue;
        timer.elapsedSeconds = timer.delaySeconds > 0 ? elapsedSeconds - timer.delaySeconds : 0;
        timer.delaySeconds = 0;
        timer.runsLeft -= 1;
        try {
          Reflect.apply(callback, target, [elapsedSeconds]);
        } finally {
          if (timer.runsLeft <= 0 && owner.timers.get(callback) === timer) this.remove(target, callback);
        }
      }
    }
  }
}
