import { Rect, Size, Vec2 } from '../core/values';
import type { FrameData, SavedObject } from './catalog';

export class Asset {
  constructor(readonly name: string) {}
}

/** A scene or a prefab, as saved. */
export class Prefab extends Asset {
  constructor(
    name: string,
    readonly _objects: readonly SavedObject[],
  ) {
    super(name);
  }
}

class FileAsset extends Asset {
  constructor(
    name: string,
    /** Its path under assets/. */
    readonly _file: string,
  ) {
    super(name);
  }
}

export class AudioClip extends FileAsset {}

export class Font extends FileAsset {}

export class TTFFont extends Font {}

export class SpriteFrame extends FileAsset {
  readonly rect: Readonly<Rect>;
  readonly originalSize: Readonly<Size>;
  /** From the middle of the whole picture to the middle of its trimmed part. */
  readonly offset: Readonly<Vec2>;
  packable = false;

  constructor(
    name: string,
    file: string,
    readonly _data: FrameData,
  ) {
    super(name, file);
    this.rect = new Rect(_data.trimX, _data.trimY, _data.width, _data.height);
    this.originalSize = new Size(_data.rawWidth, _data.rawHeight);
    this.offset = new Vec2(_data.offsetX, _data.offsetY);
  }
}

export class SpriteAtlas extends Asset {
  private readonly frames: Map<string, SpriteFrame>;

  constructor(name: string, frames: readonly SpriteFrame[]) {
    super(name);
    this.frames = new Map(frames.map((frame) => [frame.name, frame]));
  }

  getSpriteFrames(): SpriteFrame[] {
    return [...this.frames.values()];
  }

  getSpriteFrame(name: string): SpriteFrame | null {
    return this.frames.get(name) ?? null;
  }
}
