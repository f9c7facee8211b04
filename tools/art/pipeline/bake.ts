import { renderAsync } from '@resvg/resvg-js';
import CRC32 from 'crc-32';
import sharp from 'sharp';
import { at, FILTERS, reseed, type Picture } from '../brush';
import type { Bitmap } from './bitmap';

/** Noise filters are coarse at the final size, so they are run at twice that. */
const OVERSAMPLING = 2;
/** resvg aborts when a filter's region is a whole number of pixels and rounds two ways, so none is left whole. */
const NUDGE = 1.00002;

export async function bake({ name, width, height, draw }: Picture): Promise<Bitmap> {
  // Seeded by name, so that adding or editing one picture changes no other.
  reseed(CRC32.str(name) >>> 0);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><defs>${FILTERS}</defs>${at(0, 0, draw(), NUDGE)}</svg>`;
  const large = await renderAsync(svg, {
    fitTo: { mode: 'zoom', value: OVERSAMPLING },
    font: { loadSystemFonts: false },
  });
  const pixels = await sharp(large.asPng()).resize(width, height, { kernel: 'cubic' }).raw().toBuffer();
  return { width, height, pixels };
}
