import sharp from 'sharp';
import { dot, random, type Picture } from '../../tools/art/brush';
import { bake } from '../../tools/art/pipeline/bake';
import { blankBitmap, paintedArea, stamp, type Bitmap } from '../../tools/art/pipeline/bitmap';
import { encodeAtlas } from '../../tools/art/pipeline/encode';

const CLEAR = [0, 0, 0, 0];
const WHITE = [255, 255, 255, 255];
const INK = [38, 33, 28, 255];

const bitmapOf = (...rows: number[][][]): Bitmap => ({
  width: rows[0].length,
  height: rows.length,
  pixels: Buffer.from(rows.flat(2)),
});

describe('baking', () => {
  const blot = (name: string): Picture => ({
    name,
    width: 32,
    height: 32,
    draw: () => dot(random(4, 28), random(4, 28), 4),
  });

  it('draws a picture the same whatever was drawn before it', async () => {
    const first = await bake(blot('coin'));
    const other = await bake(blot('seal'));
    expect(await bake(blot('coin'))).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

describe('trimming', () => {
  it('finds the rectangle round the visible pixels', () => {
    const bitmap = bitmapOf([CLEAR, CLEAR, CLEAR, CLEAR], [CLEAR, CLEAR, INK, CLEAR], [CLEAR, INK, CLEAR, CLEAR]);
    expect(paintedArea(bitmap)).toEqual({ x: 1, y: 1, width: 2, height: 2 });
  });

  it('finds nothing in a blank picture', () => {
    expect(paintedArea(blankBitmap(3, 3))).toBeUndefined();
  });
});

it('repeats the edge pixels of a frame outwards in the atlas', () => {
  const atlas = blankBitmap(5, 3);
  stamp(bitmapOf([CLEAR, INK, WHITE]), { x: 1, y: 0, width: 2, height: 1 }, atlas, 1, 1, 1);
  const row = [INK, INK, WHITE, WHITE, CLEAR];
  expect(atlas).toEqual(bitmapOf(row, row, row));
});

describe('encoding', () => {
  const decode = async (png: Buffer) => [...(await sharp(png).raw().toBuffer())];

  it('gives a clear pixel the colour of the paint beside it, so that edges have no fringe', async () => {
    const png = await encodeAtlas(bitmapOf([WHITE, CLEAR, CLEAR, INK]), [], 0);
    expect(await decode(png)).toEqual([WHITE, [255, 255, 255, 0], [38, 33, 28, 0], INK].flat());
  });

  it('keeps every colour of a nine-sliced frame, though there are more than a palette holds', async () => {
    const gradient = Array.from({ length: 400 }, (_, x) => [x % 200, x < 200 ? 40 : 200, 90, 255]);
    const border = { top: 0, bottom: 0, left: 1, right: 1 };
    const frame = {
      name: 'bar',
      x: 0,
      y: 0,
      width: 400,
      height: 1,
      rawWidth: 400,
      rawHeight: 1,
      trimLeft: 0,
      trimTop: 0,
      border,
    };
    expect(await decode(await encodeAtlas(bitmapOf(gradient), [frame], 0))).toEqual(gradient.flat());
  });
});
