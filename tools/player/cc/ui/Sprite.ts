import type { SpriteFrame } from '../assets/Asset';
import { ccclass } from '../core/classes';
import { Color } from '../core/values';
import { watched } from '../core/watched';
import { BoxComponent } from './UITransform';

const Type = { SIMPLE: 0, SLICED: 1, TILED: 2, FILLED: 3 } as const;
const SizeMode = { CUSTOM: 0, TRIMMED: 1, RAW: 2 } as const;

@ccclass('cc.Sprite')
export class Sprite extends BoxComponent {
  static readonly Type = Type;
  static readonly SizeMode = SizeMode;

  @watched() spriteFrame: SpriteFrame | null = null;
  @watched() color: Readonly<Color> = Color.WHITE.clone();
  @watched() type: (typeof Type)[keyof typeof Type] = Type.SIMPLE;
  @watched() sizeMode: number = SizeMode.TRIMMED;
  @watched() fillStart = 0;
  @watched() fillRange = 0;
  /** Whether the box is filled by the frame's opaque part, or by the whole picture it was cut from. */
  @watched('_isTrimmedMode') trim = true;
  @watched('_useGrayscale') grayscale = false;
  /** Counts changes of shape or picture, so that a renderer can skip a sprite that has none. */
  _revision = 0;

  _changed(key: string): void {
    this.node._redraw();
    if (key !== 'color') this._revision += 1;
    // A saved size stands until the frame or the mode is set.
    if (!this.spriteFrame || (key !== 'spriteFrame' && key !== 'sizeMode')) return;
    const { rect, originalSize } = this.spriteFrame;
    if (this.sizeMode === SizeMode.TRIMMED) this._box.setContentSize(rect.width, rect.height);
    else if (this.sizeMode === SizeMode.RAW) this._box.setContentSize(originalSize);
  }
}
