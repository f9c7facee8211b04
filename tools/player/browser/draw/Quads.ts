import { Mesh, MeshGeometry, Texture } from 'pixi.js';

const QUAD_INDICES = [0, 1, 2, 1, 3, 2];
const NUMBERS_PER_QUAD = 8;

/** Along one axis: where a quad begins and ends, and where its picture does, in the texture's pixels. */
export type Span = readonly [from: number, to: number, textureFrom: number, textureTo: number];

export interface Quad {
  readonly across: Span;
  readonly down: Span;
}

/** Rectangles from one texture. It keeps room for the most it has had, since Pixi rebatches when a mesh is resized. */
export class Quads {
  readonly mesh = new Mesh({ geometry: new MeshGeometry({}), texture: Texture.EMPTY });
  private room = 0;

  constructor() {
    this.mesh.geometry.batchMode = 'batch';
  }

  set(quads: readonly Quad[], texture: Texture): void {
    const { geometry } = this.mesh;
    if (quads.length > this.room) this.makeRoom(quads.length);
    const { positions, uvs } = geometry;
    const { width, height } = texture;
    let at = 0;
    for (const { across, down } of quads) {
      for (let corner = 0; corner < 4; corner++, at += 2) {
        const right = corner & 1;
        const lower = corner >> 1;
        positions[at] = across[right];
        positions[at + 1] = down[lower];
        uvs[at] = across[2 + right] / width;
        uvs[at + 1] = down[2 + lower] / height;
      }
    }
    // Setting the positions, even to the same array, is what tells Pixi.
    geometry.positions = positions.fill(0, at);
    geometry.uvs = uvs;
    this.mesh.texture = texture;
  }

  destroy(): void {
    const { geometry } = this.mesh;
    this.mesh.destroy();
    geometry.destroy(true);
  }

  private makeRoom(room: number): void {
    const { geometry } = this.mesh;
    this.room = room;
    geometry.positions = new Float32Array(room * NUMBERS_PER_QUAD);
    geometry.uvs = new Float32Array(room * NUMBERS_PER_QUAD);
    geometry.indices = new Uint32Array(room * QUAD_INDICES.length).map(
      (_, index) => Math.floor(index / QUAD_INDICES.length) * 4 + QUAD_INDICES[index % QUAD_INDICES.length],
    );
  }
}
