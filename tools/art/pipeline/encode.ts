import sharp from 'sharp';
import type { AtlasFrame } from '../../creator/atlas';
import { ALPHA, CHANNELS, type Bitmap } from './bitmap';
import { toPalette } from './palette';
import { encodePng } from './png';

/** Copies the visible pixels of a frame, leaving the clear ones with their bled colours. */
function restore(frame: AtlasFrame, exact: Bitmap, reduced: Buffer): void {
  for (let y = frame.y; y < frame.y + frame.height; y++) {
    for (let x = frame.x; x < frame.x + frame.width; x++) {
      const start = (y * exact.width + x) * CHANNELS;
      if (exact.pixels[start + ALPHA] > 0) exact.pixels.copy(reduced, start, start, start + CHANNELS);
    }
  }
}

/** Makes a palette PNG, unless there are nine-sliced frames: stretching shows every band, so they keep all colours. */
export async function encodeAtlas(atlas: Bitmap, frames: readonly AtlasFrame[], dither: number): Promise<Buffer> {
  const indexed = encodePng(await toPalette(atlas, dither));
  const stretched = frames.filter((frame) => frame.border);
  if (stretched.length === 0) return indexed;

  const { data, info } = await sharp(indexed).raw().toBuffer({ resolveWithObject: true });
  for (const frame of stretched) restore(frame, atlas, data);
  return sharp(data, { raw: info }).png({ compressionLevel: 9 }).toBuffer();
}
