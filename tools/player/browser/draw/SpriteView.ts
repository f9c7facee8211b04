import { Mesh, MeshGeometry, Texture } from 'pixi.js';
import type { Sprite, SpriteFrame, UITransform } from '../../cc';
import { stripsOf } from './strips';
import type { Textures } from './Textures';

const QUAD_INDICES = [0, 1, 2, 1, 3, 2];

export class SpriteView {
  readonly display = new Mesh({ geometry: new MeshGeometry({}), texture: Texture.EMPTY });
  private readonly box: UITransform;
  private drawnRevision = -1;
  private tint = 0xffffff;

  constructor(
    readonly component: Sprite,
    private readonly textures: Textures,
  ) {
    this.box = component._box;
    this.display.geometry.batchMode = 'batch';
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
    const { geometry } = this.display;
    this.display.destroy();
    geometry.destroy(true);
  }

  private shape(frame: SpriteFrame): void {
    const { texture, x, y } = this.textures.pictureOf(frame, this.component.grayscale);
    const { columns, rows } = stripsOf(this.component, frame);
    const { geometry } = this.display;
    const quads = columns.length * rows.length;
    const sameCount = geometry.indices.length === quads * QUAD_INDICES.length;
    const positions = sameCount ? geometry.positions : new Float32Array(quads * 8);
    const uvs = sameCount ? geometry.uvs : new Float32Array(quads * 8);
    let at = 0;
    for (const row of rows) {
      for (const column of columns) {
        for (let corner = 0; corner < 4; corner++, at += 2) {
          const [right, top] = [corner & 1, corner >> 1];
          positions[at] = this.box._left + column[right];
          positions[at + 1] = -(this.box._bottom + row[top]);
          uvs[at] = (x + column[2 + right]) / texture.width;
          uvs[at + 1] = (y + frame.rect.height - row[2 + top]) / texture.height;
        }
      }
    }
    this.display.texture = texture;
    geometry.positions = positions;
    geometry.uvs = uvs;
    if (!sameCount || this.drawnRevision < 0) {
      geometry.indices = Uint32Array.from(
        { length: quads * 6 },
        (_, index) => Math.floor(index / 6) * 4 + QUAD_INDICES[index % 6],
      );
    }
  }
}
