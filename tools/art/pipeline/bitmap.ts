export const CHANNELS = 4;
export const ALPHA = 3;

/** RGBA pixels, row by row, with straight alpha. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Buffer;
}

interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const blankBitmap = (width: number, height: number): Bitmap => ({
  width,
  height,
  pixels: Buffer.alloc(width * height * CHANNELS),
});

/** The smallest rectangle that holds every visible pixel, or nothing if the bitmap is clear. */
export function paintedArea({ width, height, pixels }: Bitmap): Rectangle | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[(y * width + x) * CHANNELS + ALPHA] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Copies an area and repeats its edge pixels outwards, so that a filtered sample never reaches a neighbour. */
export function stamp(
  source: Bitmap,
  area: Rectangle,
  target: Bitmap,
  toX: number,
  toY: number,
  extrusion: number,
): void {
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  for (let y = -extrusion; y < area.height + extrusion; y++) {
    for (let x = -extrusion; x < area.width + extrusion; x++) {
      const from = (area.y + clamp(y, area.height)) * source.width + area.x + clamp(x, area.width);
      const to = (toY + y) * target.width + toX + x;
      target.pixels.writeUInt32LE(source.pixels.readUInt32LE(from * CHANNELS), to * CHANNELS);
    }
  }
}
