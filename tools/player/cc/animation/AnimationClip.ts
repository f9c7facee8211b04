import { Asset } from '../assets/Asset';
import type { SavedObject } from '../assets/catalog';
import { refuseUnsupported } from '../assets/limits';
import { type Follow, readTrack, type Track } from './tracks';

const LOOP = 2;

export class AnimationClip extends Asset {
  readonly duration: number;
  readonly speed: number;
  readonly _loops: boolean;
  readonly _tracks: readonly Track[];

  /** From the objects of a .anim file. */
  constructor(name: string, objects: readonly SavedObject[]) {
    super(name);
    const follow: Follow = (link) => objects[(link as { __id__: number }).__id__];
    const [clip] = objects;
    this.duration = Number(clip._duration);
    this.speed = Number(clip.speed);
    this._loops = clip.wrapMode === LOOP;
    try {
      objects.forEach(refuseUnsupported);
      this._tracks = (clip._tracks as unknown[]).map((link) => readTrack(follow(link), follow));
    } catch (cause) {
      throw new Error(`${name}.anim: ${(cause as Error).message}`, { cause });
    }
  }
}
