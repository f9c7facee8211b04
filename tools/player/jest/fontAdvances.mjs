// A Jest transform, so that each font is read once and cached. It also runs where fontkit, an ES module, can be loaded.
import { openSync } from 'fontkit';

export default {
  /** Gives each character's code point, and its width in ems. */
  process(_text, ttfPath) {
    const font = openSync(ttfPath);
    const advanceOf = (code) => [code, font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm];
    return { code: `module.exports = new Map(${JSON.stringify(font.characterSet.map(advanceOf))});` };
  },
};
