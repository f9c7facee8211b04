import { Sprite, type SpriteFrame } from '../../cc';
import { clamp } from '../../cc/core/values';

/** Along one axis: a stretch of the box, and the stretch of the frame shown on it. Both count from left or bottom. */
type Strip = readonly [boxFrom: number, boxTo: number, frameFrom: number, frameTo: number];

interface Axis {
  readonly box: number;
  readonly frame: number;
  readonly raw: number;
  readonly offset: number;
  readonly lowBorder: number;
  readonly highBorder: number;
}

/** Every kind of sprite is a grid of quads: one where each column crosses each row. */
export function stripsOf(sprite: Sprite, { _data: data }: SpriteFrame): { columns: Strip[]; rows: Strip[] } {
  const { width, height } = sprite._box;
  const x = {
    box: width,
    frame: data.width,
    raw: data.rawWidth,
    offset: data.offsetX,
    lowBorder: data.borderLeft,
    highBorder: data.borderRight,
  };
  const y = {
    box: height,
    frame: data.height,
    raw: data.rawHeight,
    offset: data.offsetY,
    lowBorder: data.borderBottom,
    highBorder: data.borderTop,
  };
  switch (sprite.type) {
    case Sprite.Type.SIMPLE:
      return sprite.trim
        ? { columns: part(x, 0, 1), rows: part(y, 0, 1) }
        : { columns: untrimmed(x), rows: untrimmed(y) };
    case Sprite.Type.SLICED:
      return { columns: bordered(x, false), rows: bordered(y, false) };
    case Sprite.Type.TILED:
      return { columns: bordered(x, true), rows: bordered(y, true) };
    case Sprite.Type.FILLED:
      return { columns: part(x, sprite.fillStart, sprite.fillStart + sprite.fillRange), rows: part(y, 0, 1) };
  }
}

function part({ box, frame }: Axis, start: number, end: number): Strip[] {
  const from = clamp(Math.min(start, end), 0, 1);
  const to = clamp(Math.max(start, end), 0, 1);
  return [[from * box, to * box, from * frame, to * frame]];
}

/** Leaves empty the margins that were trimmed off the frame. */
function untrimmed({ box, frame, raw, offset }: Axis): Strip[] {
  const margin = (raw - frame) / 2 + offset;
  return [[(margin * box) / raw, ((margin + frame) * box) / raw, 0, frame]];
}

/** Borders keep their size unless the box is too small for them; the middle is stretched or repeated. */
function bordered({ box, frame, lowBorder, highBorder }: Axis, tiled: boolean): Strip[] {
  const squeeze = box < lowBorder + highBorder ? box / (lowBorder + highBorder) : 1;
  const [from, to] = [lowBorder * squeeze, box - highBorder * squeeze];
  const tile = frame - lowBorder - highBorder;
  const strips: Strip[] = [];
  if (lowBorder > 0) strips.push([0, from, 0, lowBorder]);
  if (tiled && tile > 0) {
    for (let at = from; at < to; at += tile) {
      const length = Math.min(tile, to - at);
      strips.push([at, at + length, lowBorder, lowBorder + length]);
    }
  } else strips.push([from, to, lowBorder, lowBorder + tile]);
  if (highBorder > 0) strips.push([to, box, frame - highBorder, frame]);
  return strips;
}
