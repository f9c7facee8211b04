import type { Page } from '../../cc/text/typeset';
import type { Quad } from '../draw/Quads';
import type { Ruler } from './Ruler';

/** A character's picture: where it is in the atlas, and how far its top left corner is from the pen's point. */
export interface Glyph {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
}

/** Sets a page's characters on its whole pixels, and cuts them off at its edges, as the engine's canvas does. */
export function glyphQuads(page: Page, ruler: Ruler, glyphOf: (character: string) => Glyph | undefined): Quad[] {
  const quads: Quad[] = [];
  page.lines.forEach((line, index) => {
    const baseline = Math.round(page.firstBaseline + index * page.lineHeight);
    let pen = page.x - ruler.widthOf(line) * page.alignment;
    let previous = '';
    for (const character of line) {
      pen += ruler.kerning(previous, character);
      const glyph = character === ' ' ? undefined : glyphOf(character);
      const quad = glyph && clipped(glyph, Math.round(pen) + glyph.left, baseline + glyph.top, page);
      if (quad) quads.push(quad);
      pen += ruler.advance(character);
      previous = character;
    }
  });
  return quads;
}

function clipped(glyph: Glyph, x: number, y: number, page: Page): Quad | undefined {
  const left = Math.max(x, 0);
  const top = Math.max(y, 0);
  const right = Math.min(x + glyph.width, Math.floor(page.width));
  const bottom = Math.min(y + glyph.height, Math.floor(page.height));
  if (left >= right || top >= bottom) return undefined;
  return {
    across: [left, right, glyph.x + left - x, glyph.x + right - x],
    down: [top, bottom, glyph.y + top - y, glyph.y + bottom - y],
  };
}
