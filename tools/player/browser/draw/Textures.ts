import { CanvasSource, ImageSource, Texture } from 'pixi.js';
import type { SpriteFrame } from '../../cc';
import { createContext } from '../page';

export type DecodedImage = ImageBitmap | HTMLImageElement;

/** A texture, and where a frame's top left corner is on it. */
interface Picture {
  readonly texture: Texture;
  readonly x: number;
  readonly y: number;
}

export class Textures {
  private readonly sheets = new Map<string, Texture>();
  private readonly greys = new Map<SpriteFrame, Texture>();

  constructor(private readonly images: ReadonlyMap<string, DecodedImage>) {}

  pictureOf(frame: SpriteFrame, grayscale: boolean): Picture {
    const resource = this.images.get(frame._file);
    if (!resource) throw new Error(`${frame._file} is drawn before it is loaded.`);
    if (grayscale) {
      const texture = this.greys.get(frame) ?? greyCopy(resource, frame);
      this.greys.set(frame, texture);
      return { texture, x: 0, y: 0 };
    }
    const texture = this.sheets.get(frame._file) ?? new Texture({ source: new ImageSource({ resource }) });
    this.sheets.set(frame._file, texture);
    return { texture, x: frame.rect.x, y: frame.rect.y };
  }
}

/** A grey copy is batched like any other texture; a filter would cost a render pass for each sprite. */
function greyCopy(image: DecodedImage, { rect }: SpriteFrame): Texture {
  const context = createContext();
  context.canvas.width = rect.width;
  context.canvas.height = rect.height;
  context.drawImage(image, -rect.x, -rect.y);
  const pixels = context.getImageData(0, 0, rect.width, rect.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    data[at] = data[at + 1] = data[at + 2] = 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
  }
  context.putImageData(pixels, 0, 0);
  return new Texture({ source: new CanvasSource({ resource: context.canvas }) });
}
