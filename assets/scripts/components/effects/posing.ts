// Where a stroke is at one moment. It runs for every sprite in every frame, so it allocates nothing.
import { Color, type Sprite } from 'cc';
import type { Mark, Stroke } from '../../data/visuals';
import { hexColour } from '../shell/colours';

/** A figure, or with no height a point: where its feet are in the layer's space. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  /** 1 for right and -1 for left. Without it, a caster faces his target. */
  readonly facing?: number;
}

/** One copy of a stroke, between two figures. */
export interface Path {
  readonly stroke: Stroke;
  readonly copy: number;
  readonly from: Spot;
  readonly to: Spot;
  /** Multiplies sizes and distances. */
  readonly scale: number;
}

const TURN = 2 * Math.PI;
const DEGREES = 360 / TURN;
const SPAN = 100;
const USUAL_FADE = [0.1, 0.25];
/** Steps of these strew any number of copies evenly. */
const STREW = [0.7549, 0.5698];
const FIT = { height: 200, least: 0.62, most: 1.7 };

const colour = new Color();

function clamp(value: number, least = 0, most = 1): number {
  return Math.min(Math.max(value, least), most);
}

function between(first: number, last: number, share: number): number {
  return first + (last - first) * share;
}

function valueOf(value: Stroke['size'], share: number, usual: number): number {
  return typeof value === 'object' ? between(value[0], value[1], share) : (value ?? usual);
}

function eased({ ease, arrives = 1 }: Stroke, time: number): number {
  const t = clamp(time / arrives);
  const left = 1 - t;
  if (ease === 'in') return t * t;
  if (ease === 'out') return 1 - left * left * left;
  if (ease === 'snap') return 1 - left * left * (2.7 * left - 1.7);
  return ease === 'swing' ? (1 - Math.cos(t * TURN)) / 2 : t;
}

function opacityAt({ fade, opacity = 1 }: Stroke, time: number): number {
  const shares = fade ?? USUAL_FADE;
  return opacity * Math.min(shares[0] > 0 ? time / shares[0] : 1, shares[1] > 0 ? (1 - time) / shares[1] : 1, 1);
}

/** How far one copy is from the stroke's own path, along x (0) or y (1). */
function strayOf({ stroke, copy }: Path, axis: 0 | 1, share: number): number {
  const { copies = 1, scatter, row, ring, laps = 0, spray } = stroke;
  const wave = axis === 0 ? Math.sin : Math.cos;
  let stray = 0;
  if (scatter && copies > 1) stray += (((0.2 + copy * STREW[axis]) % 1) * 2 - 1) * scatter[axis];
  if (row) stray += (copy - (copies - 1) / 2) * row[axis];
  if (ring) stray += wave((copy / copies + laps * share) * TURN) * ring[axis];
  if (spray) stray += wave((copy / copies + 0.1) * TURN) * spray * share * (copy % 2 ? 0.72 : 1);
  return stray;
}

function heightOf({ from, to }: Path, { along, up }: Mark): number {
  return between(from.y, to.y, along) + between(from.height, to.height, along) * up;
}

/** What a stroke's sizes and distances are multiplied by, in a layer of this size. */
export function scaleOf({ fits, to: mark }: Stroke, from: Spot, to: Spot, size: number): number {
  const height = between(from.height, to.height, mark.along);
  return fits && height > 0 ? size * clamp(height / size / FIT.height, FIT.least, FIT.most) : size;
}

/** `time` runs from 0 to 1 over the stroke's life. */
export function pose(sprite: Sprite, path: Path, time: number, opacity: number): void {
  const { stroke, from, to, scale } = path;
  const facing = from.facing ?? (to.x < from.x ? -1 : 1);
  const share = eased(stroke, time);
  const x = between(from.x, to.x, stroke.from.along) + stroke.from.x * scale * facing;
  const y = heightOf(path, stroke.from) + stroke.from.y * scale;
  const across = between(from.x, to.x, stroke.to.along) + stroke.to.x * scale * facing - x;
  const up = heightOf(path, stroke.to) + stroke.to.y * scale - y;
  const lob = 4 * (stroke.lob ?? 0) * scale;
  const gone = stroke.spans ? 0 : share;
  const size = valueOf(stroke.size, share, 1) * scale;
  const width = stroke.spans
    ? (Math.sqrt(across * across + up * up) * share) / SPAN
    : size * valueOf(stroke.wide, share, 1);
  const aim = stroke.aims || stroke.spans ? Math.atan2(up + lob * (1 - 2 * gone), across * facing) * DEGREES : 0;

  const { node } = sprite;
  node.setPosition(
    x + across * gone + strayOf(path, 0, share) * scale * facing,
    y + up * gone + lob * gone * (1 - gone) + strayOf(path, 1, share) * scale,
  );
  node.setScale(stroke.reads ? width : width * facing, size * valueOf(stroke.tall, share, 1), 1);
  const angle = (aim + valueOf(stroke.turn, share, 0)) * facing;
  if (angle !== node.angle) node.angle = angle;
  colour.set(hexColour(stroke.tint ?? '#ffffff'));
  colour.a = Math.round(255 * clamp(opacity * opacityAt(stroke, time)));
  sprite.color = colour;
}
