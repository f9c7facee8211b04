// The serif's own 1 has a level flag and a slab foot, and at a phone's size "1 may fall" reads as "I may fall".

/** Its place in Noto Serif SC. */
const GLYPH = 18;
/** Clockwise, in thousandths of an em: a bare stem with a long, sloping flag. It is as wide as the one it replaces. */
const OUTLINE = [
  [214, 0],
  [214, 566],
  [50, 470],
  [50, 556],
  [272, 750],
  [366, 750],
  [366, 0],
];
const ON_CURVE = 1;

function tableAt(font: Buffer, tag: string): number {
  for (let index = 0; index < font.readUInt16BE(4); index++) {
    const record = 12 + 16 * index;
    if (font.toString('latin1', record, record + 4) === tag) return font.readUInt32BE(record + 8);
  }
  throw new Error(`The font has no ${tag} table.`);
}

function shorts(...values: number[]): Buffer {
  return Buffer.from(Int16Array.from(values).buffer).swap16();
}

/** The outline as a simple glyph of a TrueType font. */
function glyph(): Buffer {
  const [xs, ys] = [0, 1].map((axis) => OUTLINE.map((point) => point[axis]));
  const steps = (values: number[]): number[] => values.map((value, index) => value - (values[index - 1] ?? 0));
  return Buffer.concat([
    shorts(1, Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys), OUTLINE.length - 1, 0),
    Buffer.alloc(OUTLINE.length, ON_CURVE),
    shorts(...steps(xs), ...steps(ys)),
  ]);
}

/** Redraws the digit in the whole font's bytes, before they are cut. */
export function withPlainOne(font: Buffer): Buffer {
  const [from, to] = [GLYPH, GLYPH + 1].map((id) => font.readUInt32BE(tableAt(font, 'loca') + 4 * id));
  const place = font.subarray(tableAt(font, 'glyf') + from, tableAt(font, 'glyf') + to);
  const drawn = glyph();
  if (drawn.length > place.length) throw new Error('The new digit does not fit in the place of the old one.');
  drawn.copy(place.fill(0));
  return font;
}
