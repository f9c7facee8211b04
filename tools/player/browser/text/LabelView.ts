import type { Color, Label, UITransform } from '../../cc';
import type { Page } from '../../cc/text/typeset';
import { Quads } from '../draw/Quads';
import type { GlyphAtlas, Pen } from './GlyphAtlas';
import { glyphQuads } from './glyphQuads';

/** A quad for each character's outline, and over those a quad for each character. */
export class LabelView {
  private readonly quads = new Quads();
  readonly display = this.quads.mesh;
  private readonly box: UITransform;
  private setPage: Page | null = null;

  constructor(
    readonly component: Label,
    private readonly atlas: GlyphAtlas,
  ) {
    this.box = component._box;
  }

  sync(): void {
    const { display, box } = this;
    const { enabled, string, _page: page } = this.component;
    const shown = enabled && string !== '' && page !== null && page.width >= 1 && page.height >= 1;
    display.visible = shown;
    if (!shown) return;
    if (page !== this.setPage || display.texture !== this.atlas.texture) this.set(page);
    display.position.set(box._left, -box._top);
    display.scale.set(box.width / Math.floor(page.width), box.height / Math.floor(page.height));
  }

  destroy(): void {
    this.quads.destroy();
  }

  private set(page: Page): void {
    const { atlas } = this;
    const { color, enableOutline, outlineColor, outlineWidth } = this.component;
    const font = atlas.fonts.css(page.face, page.fontPx);
    // The fill's alpha is the whole node's, outline included.
    const pens: Pen[] = [{ font, colour: cssColor(color, 1), strokePx: 0 }];
    if (enableOutline && outlineWidth > 0) {
      const colour = cssColor(outlineColor, outlineColor.a / 255);
      pens.unshift({ font, colour, strokePx: 2 * outlineWidth * page.scale });
    }
    const ruler = atlas.fonts.ruler(font);
    const quads = pens.flatMap((pen) => glyphQuads(page, ruler, atlas.glyphsOf(pen)));
    this.quads.set(quads, atlas.texture);
    this.setPage = page;
  }
}

function cssColor({ r, g, b }: Readonly<Color>, alpha: number): string {
  return `rgba(${r}, ${g}, ${b}, ${alpha})`;
}
