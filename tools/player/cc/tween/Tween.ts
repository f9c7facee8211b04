import { runtime } from '../core/runtime';
import { type Action, change, instant, parallel, repeat, sequence, type TweenOptions } from './actions';
import { RunningTween } from './RunningTween';

export class Tween<T extends object = object> {
  static stopAllByTarget(target: object): void {
    for (const running of runtime().tweens) if (running.target === target) running.stop();
  }

  private actions: Action[] = [];
  private running?: RunningTween;

  constructor(private readonly subject?: T) {}

  to(seconds: number, props: Partial<T>, options: TweenOptions = {}): this {
    return this.add(change(seconds, props, options, false));
  }

  by(seconds: number, props: Partial<T>, options: TweenOptions = {}): this {
    return this.add(change(seconds, props, options, true));
  }

  set(props: Partial<T>): this {
    return this.add(instant((target) => Object.assign(target, props)));
  }

  delay(seconds: number): this {
    return this.to(seconds, {});
  }

  call(callback: (target: object) => void): this {
    return this.add(instant(callback));
  }

  sequence(...tweens: Tween[]): this {
    return this.add(sequence(tweens.map((inner) => inner.whole())));
  }

  parallel(...tweens: Tween[]): this {
    return this.add(parallel(tweens.map((inner) => inner.whole())));
  }

  /** Makes all the steps so far into one. */
  union(): this {
    this.actions = [sequence(this.actions)];
    return this;
  }

  /** Repeats `inner`, or else only the last step. */
  repeat(times: number, inner?: Tween): this {
    const action = inner?.whole() ?? this.actions.pop();
    return action ? this.add(repeat(action, times)) : this;
  }

  repeatForever(inner?: Tween): this {
    return this.repeat(Infinity, inner);
  }

  start(): this {
    if (!this.subject) throw new Error('A tween with no target cannot start.');
    this.stop();
    this.running = new RunningTween(this.subject, this.whole());
    return this;
  }

  stop(): this {
    this.running?.stop();
    return this;
  }

  private add(action: Action): this {
    this.actions.push(action);
    return this;
  }

  /** Inside another tween, it keeps its own target if it has one. */
  private whole(): Action {
    const all = sequence([...this.actions]);
    return { seconds: all.seconds, begin: (outer) => all.begin(this.subject ?? outer) };
  }
}

export function tween<T extends object>(target?: T): Tween<T> {
  return new Tween(target);
}
