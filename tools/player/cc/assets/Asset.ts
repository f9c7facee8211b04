import { runtime } from '../core/runtime';
import { Rect, Size, Vec2 } from '../core/values';
import type { FrameData, SavedObject } from './catalog';

export class Asset {
  /** Each loaded asset that refers to it counts, and each `addRef`. */
  refCount = 0;
  isValid = true;
  _uuid = '';

  constructor(readonly name: string) {}

  addRef(): this {
    this.refCount += 1;
    return this;
  }

  decRef(autoRelease = true): this {
    if (this.refCount > 0) this.refCount -= 1;
    if (autoRelease) runtime().library.tryRelease(this);
    return this;
  }
}

/** A scene or a prefab, as saved. */
export class Prefab extends Asset {
  constructor(
    name: string,
    private readonly saved: { readonly objects: readonly SavedObject[] },
  ) {
    super(name);
  }

  get _objects(): readonly SavedObject[] {
    return this.saved.objects;
  }
}

class FileAsset extends Asset {
  constructor(
    name: string,
    /** Its path under assets/. */
    public _file: string,
  ) {
    super(name);
  }
}

export class AudioClip extends FileAsset {}

export class Font extends FileAsset {}

export class TTFFont extends Font {
  /** As in the engine, it names the face that labels are set in. */
  get _nativeAsset(): string {
    return this._file;
  }

  set _nativeAsset(file: string) {
    this._file = file;
  }
}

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
