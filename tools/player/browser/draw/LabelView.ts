import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Color, Label, UITransform } from '../../cc';
import type { Page } from '../../cc/text/typeset';
import { cssFont } from '../BrowserHost';
import { createContext } from '../page';

const TEXT_ALIGNS = ['left', 'center', 'right'] as const;

/** A label keeps one canvas and one texture for life, and repaints them when its page changes. */
export class LabelView {
  private readonly context = createContext();
  private readonly source = new CanvasSource({ resource: this.context.canvas, width: 1, height: 1 });
  readonly display = new Sprite(new Texture({ source: this.source, dynamic: true }));
  private readonly box: UITransform;
  private painted: Page | null = null;
  private placedRevision = -1;

  constructor(readonly component: Label) {
    this.box = component._box;
  }

  sync(): void {
    const { enabled, string, _page: page } = this.component;
    const shown = enabled && string !== '' && page !== null && page.width >= 1 && page.height >= 1;
    this.display.visible = shown;
    if (!shown || (page === this.painted && this.box._revision === this.placedRevision)) return;
    if (page !== this.painted) this.paint(page);
    this.display.position.set(this.box._left, -this.box._top);
    this.display.scale.set(this.box.width / this.source.width, this.box.height / this.source.height);
    this.painted = page;
    this.placedRevision = this.box._revision;
  }

  destroy(): void {
    this.display.destroy({ texture: true, textureSource: true });
  }

  private paint(page: Page): void {
    const { context, component: label } = this;
    const resized = this.source.resize(Math.floor(page.width), Math.floor(page.height));
    if (!resized) context.clearRect(0, 0, page.width, page.height);
    context.font = cssFont(page.font, page.fontPx);
    context.textAlign = TEXT_ALIGNS[label.horizontalAlign];
    context.lineJoin = 'round';
    context.lineWidth = 2 * label.outlineWidth * page.scale;
    context.strokeStyle = cssColor(label.outlineColor, label.outlineColor.a / 255);
    // The fill's alpha is the whole node's, outline included.
    context.fillStyle = cssColor(label.color, 1);
    page.lines.forEach((line, index) => {
      const y = page.firstBaseline + index * page.lineHeight;
      if (label.enableOutline && label.outlineWidth > 0) context.strokeText(line, page.x, y);
      context.fillText(line, page.x, y);
    });
    this.source.update();
  }
}

function cssColor({ r, g, b }: Readonly<Color>, alpha: number): string {
  return `rgba(${r}, ${g}, ${b}, ${alpha})`;
}
