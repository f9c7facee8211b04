import type { Sprite, SpriteFrame, UITransform } from '../../cc';
import { type Quad, Quads } from './Quads';
import { stripsOf } from './strips';
import type { Textures } from './Textures';

export class SpriteView {
  private readonly quads = new Quads();
  readonly display = this.quads.mesh;
  private readonly box: UITransform;
  private drawnRevision = -1;
  private tint = 0xffffff;

  constructor(
    readonly component: Sprite,
    private readonly textures: Textures,
  ) {
    this.box = component._box;
  }

  sync(): void {
    const { enabled, spriteFrame, color, _revision } = this.component;
    this.display.visible = enabled && spriteFrame !== null;
    if (!enabled || !spriteFrame) return;
    const tint = (color.r << 16) | (color.g << 8) | color.b;
    if (tint !== this.tint) this.display.tint = this.tint = tint;
    const revision = _revision + this.box._revision;
    if (revision !== this.drawnRevision) this.shape(spriteFrame);
    this.drawnRevision = revision;
  }

  destroy(): void {
    this.quads.destroy();
  }

  private shape(frame: SpriteFrame): void {
    const { texture, x, y } = this.textures.pictureOf(frame, this.component.grayscale);
    const { columns, rows } = stripsOf(this.component, frame);
    const { _left: left, _bottom: bottom } = this.box;
    const foot = y + frame.rect.height;
    const quads = rows.flatMap((row) =>
      columns.map((column): Quad => ({
        across: [left + column[0], left + column[1], x + column[2], x + column[3]],
        down: [-(bottom + row[0]), -(bottom + row[1]), foot - row[2], foot - row[3]],
      })),
    );
    this.quads.set(quads, texture);
  }
}
