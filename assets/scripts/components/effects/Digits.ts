import { _decorator, Component, Sprite, type Color } from 'cc';
import { EFFECT_SHEET } from '../../data/visuals';
import { GLYPH_EDGE, GLYPHS } from '../../data/visuals/glyphs';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

/** A short number, as a row of sprites. A Label would paint and upload a texture at each change. */
@ccclass('Digits')
export class Digits extends Component {
  @property({ type: [Sprite], tooltip: 'From left to right' }) private glyphs: Sprite[] = [];

  /** Before any scale. It is 0 until the atlas has come. */
  width = 0;

  show(text: string, colour: Readonly<Color>): void {
    let right = 0;
    this.glyphs.forEach((glyph, index) => {
      const frame = index < text.length ? pictures.later(EFFECT_SHEET, GLYPHS[text[index]]) : null;
      glyph.spriteFrame = frame;
      if (!frame) return;
      const advance = frame.rect.width - 2 * GLYPH_EDGE;
      glyph.color = colour;
      glyph.node.setPosition(right + advance / 2, 0);
      right += advance;
    });
    for (const { node, spriteFrame } of this.glyphs) if (spriteFrame) node.setPosition(node.position.x - right / 2, 0);
    this.width = right;
  }
}
