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

/** A loaded image. Its textures are made when they are first drawn. */
interface Sheet {
  readonly image: DecodedImage;
  texture?: Texture;
  readonly greys: Map<SpriteFrame, Texture>;
}

export class Textures {
  /** By path under assets/. */
  private readonly sheets = new Map<string, Sheet>();

  add(file: string, image: DecodedImage): void {
    this.sheets.set(file, { image, greys: new Map() });
  }

  remove(file: string): void {
    const sheet = this.sheets.get(file);
    if (!sheet) return;
    this.sheets.delete(file);
    for (const texture of [sheet.texture, ...sheet.greys.values()]) texture?.destroy(true);
    if ('close' in sheet.image) sheet.image.close();
  }

  pictureOf(frame: SpriteFrame, grayscale: boolean): Picture {
    const sheet = this.sheets.get(frame._file);
    if (!sheet || !frame.isValid) throw new Error(`${frame._file} is drawn while it is not loaded.`);
    if (grayscale) {
      const texture = sheet.greys.get(frame) ?? greyCopy(sheet.image, frame);
      sheet.greys.set(frame, texture);
      return { texture, x: 0, y: 0 };
    }
    sheet.texture ??= new Texture({ source: new ImageSource({ resource: sheet.image }) });
    return { texture: sheet.texture, x: frame.rect.x, y: frame.rect.y };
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
