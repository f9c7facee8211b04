import { CanvasSource, Container, type Renderer, RenderTexture, Sprite, Texture } from 'pixi.js';
import { createContext } from '../page';
import type { Fonts } from './Fonts';
import type { Glyph } from './glyphQuads';
import { Shelves } from './Shelves';

const FIRST_SIDE = 2048;
/** Clear pixels round a glyph, so that smoothing neither cuts it nor picks up its neighbour. */
const MARGIN_PX = 2;
/** A pen that draws one of these will soon draw the rest, and one upload is cheaper than eleven. */
const NUMERALS = '0123456789.';

/** One way to draw characters. With a `strokePx` it draws their outlines, and without one it fills them. */
export interface Pen {
  readonly font: string;
  readonly colour: string;
  readonly strokePx: number;
}

/** One texture with every character that has been shown, so that a changed label paints and uploads nothing. */
export class GlyphAtlas {
  /** Replaced by `startAfresh`. */
  texture = RenderTexture.create({ width: FIRST_SIDE, height: FIRST_SIDE });
  /** It has run out of room, or the browser has dropped its pixels. */
  isSpent = false;
  private shelves = new Shelves(FIRST_SIDE);
  private hasLastedAFrame = false;
  private readonly glyphs = new Map<string, Map<string, Glyph>>();
  private unpainted: { character: string; pen: Pen; glyph: Glyph }[] = [];
  private readonly context = createContext();
  private readonly source = new CanvasSource({ resource: this.context.canvas, width: 1, height: 1 });
  private readonly patch = new Sprite(new Texture({ source: this.source, dynamic: true }));
  private readonly patchRoot = new Container({ children: [this.patch] });

  constructor(
    private readonly renderer: Renderer,
    readonly fonts: Fonts,
  ) {
    renderer.runners.contextChange.add({ contextChange: () => (this.isSpent = true) });
  }

  glyphsOf(pen: Pen): (character: string) => Glyph | undefined {
    const key = `${pen.font} ${pen.colour} ${pen.strokePx}`;
    const known = this.glyphs.get(key) ?? new Map<string, Glyph>();
    this.glyphs.set(key, known);
    return (character) => {
      if (known.has(character)) return known.get(character);
      for (const each of NUMERALS.includes(character) ? NUMERALS : [character]) this.add(each, pen, known);
      return known.get(character);
    };
  }

  /** Every label must then ask for its glyphs again. If one frame's text has filled the atlas, it grows. */
  startAfresh(): void {
    const side = this.shelves.side * (this.hasLastedAFrame ? 1 : 2);
    this.texture.destroy(true);
    this.texture = RenderTexture.create({ width: side, height: side });
    this.shelves = new Shelves(side);
    this.glyphs.clear();
    this.unpainted = [];
    this.isSpent = this.hasLastedAFrame = false;
  }

  /** Paints the new glyphs on a canvas just large enough for them, and copies that into the atlas. */
  upload(): void {
    this.hasLastedAFrame = true;
    if (this.unpainted.length === 0) return;
    const { context, source } = this;
    const glyphs = this.unpainted.map(({ glyph }) => glyph);
    const left = Math.min(...glyphs.map(({ x }) => x));
    const top = glyphs[0].y;
    const right = Math.max(...glyphs.map(({ x, width }) => x + width));
    const bottom = Math.max(...glyphs.map(({ y, height }) => y + height));
    // This also clears it. Resizing the source instead would first upload the old picture, which may not fit.
    Object.assign(context.canvas, { width: right - left, height: bottom - top });
    context.lineJoin = 'round';
    let held: Pen | undefined;
    for (const { character, pen, glyph } of this.unpainted.splice(0)) {
      if (pen !== held) this.takeUp((held = pen));
      const draw = pen.strokePx > 0 ? 'strokeText' : 'fillText';
      context[draw](character, glyph.x - glyph.left - left, glyph.y - glyph.top - top);
    }
    source.update();
    this.patch.position.set(left, top);
    this.renderer.render({ container: this.patchRoot, target: this.texture, clear: false });
  }

  private takeUp({ font, colour, strokePx }: Pen): void {
    Object.assign(this.context, { font, fillStyle: colour, strokeStyle: colour, lineWidth: strokePx });
  }

  private add(character: string, pen: Pen, known: Map<string, Glyph>): void {
    const ink = this.fonts.metrics(character, pen.font);
    const reach = (px: number): number => Math.ceil(px + pen.strokePx / 2) + MARGIN_PX;
    const [left, top] = [-reach(ink.actualBoundingBoxLeft), -reach(ink.actualBoundingBoxAscent)];
    const [width, height] = [reach(ink.actualBoundingBoxRight) - left, reach(ink.actualBoundingBoxDescent) - top];
    const spot = this.shelves.take(width, height);
    if (!spot) {
      this.isSpent = true;
      return;
    }
    const glyph = { ...spot, width, height, left, top };
    known.set(character, glyph);
    this.unpainted.push({ character, pen, glyph });
  }
}
