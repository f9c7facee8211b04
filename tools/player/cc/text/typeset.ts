import type { Face } from '../core/host';
import { runtime } from '../core/runtime';
import type { Size } from '../core/values';
import { view } from '../core/view';
import type { Label } from './Label';
import { wrap } from './wrap';

export const Overflow = { NONE: 0, CLAMP: 1, SHRINK: 2, RESIZE_HEIGHT: 3 } as const;
export const HorizontalAlign = { LEFT: 0, CENTER: 1, RIGHT: 2 } as const;
export const VerticalAlign = { TOP: 0, CENTER: 1, BOTTOM: 2 } as const;

/** The part of a line's height that the engine adds below a text, for descenders. */
export const DESCENT = 0.26;
const MAX_FONT_PX = 100;
const MAX_CANVAS_PX = 2048;

/** A label's text, placed on a canvas that is stretched over its box. Lengths are canvas pixels. */
export interface Page {
  readonly face: Face;
  readonly lines: readonly string[];
  /** Canvas pixels to a design unit. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly fontPx: number;
  readonly lineHeight: number;
  /** Where each line's left end, middle or right end is, as the label is aligned. */
  readonly x: number;
  /** The share of a line's width that lies left of `x`. */
  readonly alignment: number;
  readonly firstBaseline: number;
}

/** Text is drawn at the screen's own density, within the engine's limits on a font and on a canvas. */
export function typeset(label: Label, box: Readonly<Size>): Page {
  const limit = label.fontSize < MAX_FONT_PX ? MAX_FONT_PX / label.fontSize : Infinity;
  const page = typesetAt(Math.max(1, Math.min(view.getScaleX(), limit)), label, box);
  const excess = Math.max(page.width, page.height) / MAX_CANVAS_PX;
  return excess > 1 ? typesetAt(Math.max(1, page.scale / excess), label, box) : page;
}

function typesetAt(scale: number, label: Label, box: Readonly<Size>): Page {
  const { host } = runtime();
  const { overflow, fontSize, font, fontFamily, isBold } = label;
  const face = { font, fontFamily, isBold };
  const outline = label.enableOutline ? label.outlineWidth : 0;
  const paragraphs = label.string.split('\n');
  const wraps = overflow === Overflow.RESIZE_HEIGHT || (overflow !== Overflow.NONE && label.enableWrapText);
  let width = box.width * scale;
  let height = box.height * scale;

  const lineHeightAt = (px: number): number => ((label.lineHeight || fontSize) * px) / fontSize;
  const widestAt = (px: number): number => Math.max(...paragraphs.map((text) => host.measureText(text, face, px)));
  const linesAt = (px: number): string[] =>
    wraps ? paragraphs.flatMap((text) => wrap(text, width, (part) => host.measureText(part, face, px))) : paragraphs;
  const heightAt = (px: number): number => linesAt(px).length * lineHeightAt(px);

  let fontPx = fontSize * scale;
  if (overflow === Overflow.SHRINK && wraps) {
    // The engine's search starts one pixel above the font's size, so text with room to spare grows by that much.
    fontPx = largest(Math.floor(fontPx + 1), (px) => heightAt(px) <= height) || 1;
  } else if (overflow === Overflow.SHRINK) {
    const room = width - 2 * outline * scale;
    fontPx = Math.floor(fontPx * Math.min(1, room / widestAt(fontPx), height / heightAt(fontPx)));
  }

  const lines = linesAt(fontPx);
  const lineHeight = lineHeightAt(fontPx);
  if (overflow === Overflow.NONE) width = widestAt(fontPx) + 2 * outline * scale;
  if (overflow === Overflow.NONE || overflow === Overflow.RESIZE_HEIGHT) {
    height = (lines.length + DESCENT) * lineHeight + 2 * outline * scale;
  }

  // The engine does not scale the outline's margin here, although it does above.
  const spare = height - lineHeight * (lines.length - 1) - fontPx - 2 * outline;
  const drop = [0, spare / 2, spare - (DESCENT / 2) * fontPx][label.verticalAlign];
  const x = [outline, width / 2, width - outline][label.horizontalAlign];
  const firstBaseline = outline + drop + fontPx * (1 - DESCENT / 2);
  return {
    face,
    lines,
    scale,
    width,
    height,
    fontPx,
    lineHeight,
    x,
    alignment: label.horizontalAlign / 2,
    firstBaseline,
  };
}

function largest(limit: number, fits: (size: number) => boolean): number {
  let [low, high] = [0, limit];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
