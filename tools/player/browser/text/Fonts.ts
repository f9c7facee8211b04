import type { Face } from '../../cc/core/host';
import { createContext } from '../page';
import { Ruler } from './Ruler';

/** Dragging a window's edge sets every label at a new size in each frame. */
const MOST_RULERS = 200;

/** The page's fonts, and their measurements. */
export class Fonts {
  private readonly families = new Map<string, string>();
  private readonly rulers = new Map<string, Ruler>();
  private readonly context = createContext();
  private contextFont = '';

  async add(file: string, bytes: ArrayBuffer): Promise<void> {
    const family = file.replace(/\W/g, '_');
    document.fonts.add(await new FontFace(family, bytes).load());
    this.families.set(file, family);
  }

  css({ font, fontFamily, isBold }: Face, sizePx: number): string {
    return `${isBold ? 'bold ' : ''}${sizePx}px ${font ? this.families.get(font._file) : fontFamily}`;
  }

  ruler(cssFont: string): Ruler {
    let ruler = this.rulers.get(cssFont);
    if (ruler) return ruler;
    if (this.rulers.size >= MOST_RULERS) this.rulers.clear();
    ruler = new Ruler((text) => this.metrics(text, cssFont).width);
    this.rulers.set(cssFont, ruler);
    return ruler;
  }

  metrics(text: string, cssFont: string): TextMetrics {
    // Setting a canvas's font parses it, even when it is the same.
    if (this.contextFont !== cssFont) this.context.font = this.contextFont = cssFont;
    return this.context.measureText(text);
  }
}
