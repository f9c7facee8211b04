import { type Container, Sprite, StencilMask, Texture } from 'pixi.js';
import type { Mask } from '../../cc';

/** Clips a container with one quad in the stencil buffer, which needs no render texture. */
export class MaskView {
  readonly display = new Sprite(Texture.WHITE);
  private readonly stencil = new StencilMask({ mask: this.display });
  private clipping = false;

  constructor(
    readonly component: Mask,
    private readonly clipped: Container,
  ) {
    // A mask ends a batch anyway, so it is free to keep what changes on one side from rebatching the other.
    clipped.isRenderGroup = true;
  }

  sync(): void {
    const { enabled, _box: box } = this.component;
    this.display.position.set(box._left, -box._top);
    this.display.scale.set(box.width, box.height);
    if (enabled === this.clipping) return;
    this.clipping = enabled;
    if (enabled) this.clipped.addEffect(this.stencil);
    else this.clipped.removeEffect(this.stencil);
  }

  destroy(): void {
    this.clipped.removeEffect(this.stencil);
    this.display.destroy();
  }
}
