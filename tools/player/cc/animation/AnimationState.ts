import type { Node } from '../scene/Node';
import type { AnimationClip } from './AnimationClip';

/** One clip, as one Animation plays it. */
export class AnimationState {
  readonly name: string;
  speed: number;
  time = 0;
  private samplers: ((time: number) => void)[] | null = null;
  private hasBegun = false;

  constructor(
    readonly clip: AnimationClip,
    private readonly root: Node,
  ) {
    this.name = clip.name;
    this.speed = clip.speed;
    Object.seal(this);
  }

  _rewind(): void {
    // The engine finds a clip's targets as it loads. Most clips are never played, so here that waits.
    this.samplers ??= this.clip._tracks.map((track) => track(this.root));
    this.time = 0;
    this.hasBegun = false;
  }

  /** The first frame shows time 0, however long it took. Returns whether the clip has ended. */
  _advance(deltaSeconds: number): boolean {
    const { duration, _loops } = this.clip;
    if (this.hasBegun) this.time += deltaSeconds * this.speed;
    this.hasBegun = true;
    const time = _loops ? this.time % duration : Math.min(this.time, duration);
    for (const sample of this.samplers ?? []) sample(time);
    return !_loops && this.time >= duration;
  }
}
