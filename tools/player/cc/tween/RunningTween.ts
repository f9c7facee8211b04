import { isValid } from '../core/CCObject';
import { runtime } from '../core/runtime';
import { Node } from '../scene/Node';
import type { Action, Seek } from './actions';

/** A tween on a node waits from when the node is deactivated until it is active again; one on a component does not. */
export class RunningTween {
  private readonly seek: Seek;
  /** Undefined until its first frame, which a tween does not count. */
  private elapsedSeconds?: number;
  private readonly node?: Node;
  private readonly sleepsAtStart?: number;

  constructor(
    readonly target: object,
    private readonly action: Action,
  ) {
    this.seek = action.begin(target);
    runtime().tweens.add(this);
    if (target instanceof Node) [this.node, this.sleepsAtStart] = [target, target._sleeps];
  }

  advance(deltaSeconds: number): void {
    if (!isValid(this.target)) return this.stop();
    if (this.node && !this.node.activeInHierarchy && this.node._sleeps !== this.sleepsAtStart) return;
    this.elapsedSeconds = this.elapsedSeconds === undefined ? 0 : this.elapsedSeconds + deltaSeconds;
    if (this.elapsedSeconds >= this.action.seconds) this.stop();
    this.seek(Math.min(this.elapsedSeconds, this.action.seconds));
  }

  stop(): void {
    runtime().tweens.delete(this);
  }
}
