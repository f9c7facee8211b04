import { _decorator, Component, Sprite, type Color, type SpriteFrame } from 'cc';
import { EFFECT_SHEET } from '../../data/visuals';
import { GLYPH_EDGE, GLYPHS } from '../../data/visuals/glyphs';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

function advanceOf(frame: SpriteFrame | null): number {
  return frame ? frame.rect.width - 2 * GLYPH_EDGE : 0;
}

/** A short number, as a row of sprites. A Label would paint and upload a texture at each change. */
@ccclass('Digits')
export class Digits extends Component {
  @property({ type: [Sprite], tooltip: 'From left to right' }) private glyphs: Sprite[] = [];

  /** Before any scale. It is 0 until the atlas has come. */
  width = 0;

  show(text: string, colour: Readonly<Color>): void {
    const frames = Array.from(text.slice(0, this.glyphs.length), (each) => pictures.later(EFFECT_SHEET, GLYPHS[each]));
    this.width = frames.reduce((sum, frame) => sum + advanceOf(frame), 0);
    let left = -this.width / 2;
    this.glyphs.forEach((glyph, index) => {
      const frame = frames[index] ?? null;
      glyph.spriteFrame = frame;
      glyph.color = colour;
      if (frame) glyph.node.setPosition(left + advanceOf(frame) / 2, 0);
      left += advanceOf(frame);
    });
  }
}
