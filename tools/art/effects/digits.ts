// Numbers are rows of these, so that a change of number paints nothing. They are white, to take a tint.
import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { GLYPH_EDGE, GLYPHS } from '../../../assets/scripts/data/visuals/glyphs';
import { SOURCE_FONTS } from '../../fonts/sources';
import { at, flat, rule, type Picture } from '../brush';

const SIZE = 44;
const HEIGHT = 56;
const BASELINE = 44;

const face = create(readFileSync(SOURCE_FONTS.text)) as Font;
const scale = SIZE / face.unitsPerEm;

export const DIGIT_PICTURES = Object.entries(GLYPHS).map(([text, name]): Picture => {
  const { path, advanceWidth } = face.layout(text).glyphs[0];
  const outline = path.scale(1, -1).toSVG();
  const drawn =
    rule(outline, (GLYPH_EDGE * 2) / scale) + flat(outline, '#ffffff') + rule(outline, 1 / scale, '#ffffff');
  return {
    name,
    width: Math.ceil(advanceWidth * scale) + GLYPH_EDGE * 2,
    height: HEIGHT,
    draw: () => at(GLYPH_EDGE, BASELINE, drawn, scale),
  };
});
