import sharp from 'sharp';
import { CHANNELS, type Bitmap } from './bitmap';

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

/** One byte a pixel, each naming one of at most 256 colours. */
export interface IndexedBitmap {
  readonly width: number;
  readonly height: number;
  readonly palette: readonly Rgba[];
  readonly indices: Uint8Array;
}

/**
 * Creator filters textures with straight alpha, so the colour of a clear pixel leaks into the edge beside it.
 * A quantiser leaves one clear colour, which would fringe either white icons or ink outlines; these replace it.
 */
const CLEAR_COLOURS: Rgba[] = [
  [38, 33, 28, 0],
  [255, 255, 255, 0],
  [236, 224, 192, 0],
  [230, 176, 70, 0],
  [184, 54, 43, 0],
  [110, 160, 136, 0],
];
const VISIBLE_COLOURS = 256 - CLEAR_COLOURS.length;

const distance = (a: Rgba, b: Rgba): number => a.reduce((sum, channel, i) => sum + (channel - b[i]) ** 2, 0);

const nearest = (colour: Rgba, choices: readonly Rgba[]): Rgba =>
  choices.reduce((best, choice) => (distance(colour, choice) < distance(colour, best) ? choice : best));

const unpack = (key: number): Rgba => [key >>> 24, (key >>> 16) & 255, (key >>> 8) & 255, key & 255];

/** Keeps the colours whose loss would show most: the common ones, and those unlike any other. */
function visiblePalette(counts: ReadonlyMap<number, number>): Rgba[] {
  const entries = [...counts]
    .map(([key, count]) => ({ colour: unpack(key), count }))
    .filter(({ colour }) => colour[3] > 0);
  while (entries.length > VISIBLE_COLOURS) {
    const losses = entries.map(({ colour, count }) => {
      const others = entries.map((entry) => entry.colour).filter((other) => other !== colour);
      return count * distance(colour, nearest(colour, others));
    });
    entries.splice(losses.indexOf(Math.min(...losses)), 1);
  }
  return entries.map(({ colour }) => colour);
}

/** Gives each clear pixel the clear colour that is most like its strongest neighbour. */
function bleedEdges({ width, palette, indices }: IndexedBitmap): void {
  const clearTwins = palette.map((colour) => CLEAR_COLOURS.indexOf(nearest(colour, CLEAR_COLOURS)));
  const alphaAt = (pixel: number): number => (pixel >= 0 && pixel < indices.length ? palette[indices[pixel]][3] : 0);
  const steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  for (let pixel = 0; pixel < indices.length; pixel++) {
    if (alphaAt(pixel) > 0) continue;
    const strongest =
      pixel + steps.reduce((best, step) => (alphaAt(pixel + step) > alphaAt(pixel + best) ? step : best));
    if (alphaAt(strongest) > 0) indices[pixel] = clearTwins[indices[strongest]];
  }
}

/** Reduces a bitmap to a palette. `dither` runs from 0, for flat bands, to 1, for smooth washes and a larger file. */
export async function toPalette({ width, height, pixels }: Bitmap, dither: number): Promise<IndexedBitmap> {
  const quantised = await sharp(pixels, { raw: { width, height, channels: CHANNELS } })
    .png({ palette: true, dither, effort: 10, compressionLevel: 0 })
    .toBuffer();
  const rgba = await sharp(quantised).ensureAlpha().raw().toBuffer();
  const keys = Uint32Array.from({ length: width * height }, (_, pixel) => rgba.readUInt32BE(pixel * CHANNELS));
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);

  const visible = visiblePalette(counts);
  const palette = [...CLEAR_COLOURS, ...visible];
  const indexOf = (colour: Rgba): number => (colour[3] === 0 ? 0 : palette.indexOf(nearest(colour, visible)));
  const indexByKey = new Map([...counts.keys()].map((key) => [key, indexOf(unpack(key))]));
  const indexed = { width, height, palette, indices: Uint8Array.from(keys, (key) => indexByKey.get(key) ?? 0) };
  bleedEdges(indexed);
  return indexed;
}
