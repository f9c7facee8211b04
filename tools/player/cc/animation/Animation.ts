import { ccclass, property } from '../core/classes';
import { type Callback, EventTarget } from '../core/EventTarget';
import { runtime } from '../core/runtime';
import { Component } from '../scene/Component';
import type { AnimationClip } from './AnimationClip';
import { AnimationState } from './AnimationState';

const EventType = { FINISHED: 'finished' } as const;

/** Plays one clip at a time. */
@ccclass('cc.Animation')
export class Animation extends Component {
  static readonly EventType = EventType;

  @property private _clips: AnimationClip[] = [];
  private readonly states = new Map<string, AnimationState>();
  private readonly events = new EventTarget();
  private playing: AnimationState | null = null;

  onLoad(): void {
    for (const clip of this._clips) this.states.set(clip.name, new AnimationState(clip, this.node));
  }

  onEnable(): void {
    this.resume();
  }

  onDisable(): void {
    this.pause();
  }

  onDestroy(): void {
    this.stop();
  }

  getState(name: string): AnimationState | null {
    return this.states.get(name) ?? null;
  }

  /** From its beginning, and even while paused or disabled. An unknown name, as any is before `onLoad`, does nothing. */
  play(name: string): void {
    const state = this.getState(name);
    if (!state) return;
    state._rewind();
    this.playing = state;
    this.resume();
  }

  pause(): void {
    runtime().animations.delete(this);
  }

  resume(): void {
    if (this.playing) runtime().animations.add(this);
  }

  /** What it animated stays as it is. */
  stop(): void {
    this.pause();
    this.playing = null;
  }

  on(type: string, callback: Callback, target?: unknown): void {
    if (type !== EventType.FINISHED) throw new Error(`The built-in player lacks the animation event ${type}.`);
    this.events.on(type, callback, target);
  }

  off(type: string, callback?: Callback, target?: unknown): void {
    this.events.off(type, callback, target);
  }

  /** Listeners hear of the clips that ended only once all have been sampled. */
  static _advanceAll(deltaSeconds: number): void {
    const ended: [Animation, AnimationState][] = [];
    for (const animation of runtime().animations) {
      const { playing } = animation;
      if (!playing?._advance(deltaSeconds)) continue;
      animation.stop();
      ended.push([animation, playing]);
    }
    for (const [{ events }, state] of ended) events.emit(EventType.FINISHED, EventType.FINISHED, state);
  }
}
