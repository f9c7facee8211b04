import { MaxRectsPacker } from 'maxrects-packer/dist/maxrects-packer.mjs';
import type { AtlasFrame } from '../../creator/atlas';
import type { Picture } from '../brush';
import { blankBitmap, paintedArea, stamp, type Bitmap } from './bitmap';

/** The largest texture that every WebGL phone takes. */
const MAX_SIDE = 2048;
const EXTRUSION = 2;

interface BakedPicture {
  readonly picture: Picture;
  readonly bitmap: Bitmap;
}

/** Lays pictures out on one bitmap, unrotated, and says where each went. */
export function pack(baked: readonly BakedPicture[]): { atlas: Bitmap; frames: AtlasFrame[] } {
  const cells = baked.map(({ picture, bitmap }) => {
    const painted = paintedArea(bitmap);
    if (!painted) throw new Error(`The picture ${picture.name} is blank.`);
    const area = picture.trim ? painted : { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
    return {
      picture,
      bitmap,
      area,
      x: 0,
      y: 0,
      width: area.width + EXTRUSION * 2,
      height: area.height + EXTRUSION * 2,
    };
  });

  const packer = new MaxRectsPacker<(typeof cells)[number]>(MAX_SIDE, MAX_SIDE, 0, { smart: true, pot: false });
  packer.addArray(cells);
  const [{ width, height }] = packer.bins;
  if (packer.bins.length > 1 || Math.max(width, height) > MAX_SIDE) {
    throw new Error(`The pictures do not fit in ${MAX_SIDE} x ${MAX_SIDE}: move some to another sheet.`);
  }

  const atlas = blankBitmap(width, height);
  const frames = cells.map(({ picture, bitmap, area, ...cell }): AtlasFrame => {
    const [x, y] = [cell.x + EXTRUSION, cell.y + EXTRUSION];
    stamp(bitmap, area, atlas, x, y, EXTRUSION);
    return {
      name: picture.name,
      x,
      y,
      width: area.width,
      height: area.height,
      rawWidth: picture.width,
      rawHeight: picture.height,
      trimLeft: area.x,
      trimTop: area.y,
      border: picture.border,
    };
  });
  return { atlas, frames };
}
