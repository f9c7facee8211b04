import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { SOURCE_FONTS } from '../../fonts/sources';
import { at, flat, rule } from '../brush';

const face = create(readFileSync(SOURCE_FONTS.brush_zh)) as Font;

/** One character of the brush face, centred on (0, 0). It is an outline, so rendering needs no installed font. */
export function character(text: string, size: number, colour: string): string {
  const { path, bbox } = face.layout(text).glyphs[0];
  const outline = path
    .translate(-(bbox.minX + bbox.maxX) / 2, -(bbox.minY + bbox.maxY) / 2)
    .scale(1, -1)
    .toSVG();
  return at(0, 0, flat(outline, colour) + rule(outline, 12, colour), size / face.unitsPerEm);
}
