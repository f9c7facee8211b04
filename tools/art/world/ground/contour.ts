// The outline of a terrain in one cell. Every outline meets the cell's sides at the same places, and squarely.
import { TILE } from '../../../../assets/scripts/data/world/tiling';
import { type Point, polygon, random } from '../../brush';

export interface Cut {
  /** How far the terrain reaches past its tiles' edges. */
  north: number;
  south: number;
  side: number;
  /** 0 cuts a corner straight across, and 1 leaves it nearly square. */
  squareness: number;
  wobble: number;
}

export interface Contour {
  /** The terrain, reaching a little past the cell. */
  area: string;
  /** Its borders with other terrain, as lines of points. */
  borders: Point[][];
}

const HALF = TILE / 2;
const BLEED = 30;
const SAMPLES = 24;

/** Clockwise from the north-west: each corner's bit and place, and the outward normal of the side that follows it. */
const CORNERS: readonly { bit: number; at: Point; normal: Point }[] = [
  { bit: 1, at: [-BLEED, -BLEED], normal: [0, -1] },
  { bit: 2, at: [TILE + BLEED, -BLEED], normal: [1, 0] },
  { bit: 8, at: [TILE + BLEED, TILE + BLEED], normal: [0, 1] },
  { bit: 4, at: [-BLEED, TILE + BLEED], normal: [-1, 0] },
];

const along = ([x, y]: Point, [dx, dy]: Point, distance: number): Point => [x + dx * distance, y + dy * distance];

function crossing(shape: number, side: number, cut: Cut): Point {
  const [nx, ny] = CORNERS[side].normal;
  if (nx === 0) return [shape & (ny < 0 ? 1 : 4) ? HALF + cut.side : HALF - cut.side, HALF + ny * HALF];
  return [HALF + nx * HALF, shape & (nx < 0 ? 1 : 2) ? HALF + cut.south : HALF - cut.north];
}

function border(shape: number, fromSide: number, toSide: number, cut: Cut): Point[] {
  const [from, to] = [crossing(shape, fromSide, cut), crossing(shape, toSide, cut)];
  const [fromNormal, toNormal] = [CORNERS[fromSide].normal, CORNERS[toSide].normal];
  const isStraight = (fromSide + toSide) % 2 === 0;
  const handle = (normal: Point): number =>
    Math.abs((to[0] - from[0]) * normal[0] + (to[1] - from[1]) * normal[1]) * (isStraight ? 1 / 3 : cut.squareness);
  const controls = [from, along(from, fromNormal, -handle(fromNormal)), along(to, toNormal, -handle(toNormal)), to];
  const [slow, quick] = [random(0, 7), random(0, 7)];
  const curve = Array.from({ length: SAMPLES + 1 }, (_, index): Point => {
    const t = index / SAMPLES;
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    const sway = cut.wobble * Math.sin(Math.PI * t) ** 1.5 * (isStraight ? 1 : 0.5);
    const [x, y] = [0, 1].map((axis) => controls.reduce((sum, point, i) => sum + point[axis] * weights[i], 0));
    const rough = (): number => random(-0.16, 0.16);
    return [x + sway * (Math.sin(t * 5 + slow) + rough()), y + sway * (Math.sin(t * 6 + quick) + rough())];
  });
  const isSharp = cut.squareness > 1 && !isStraight;
  const elbow: Point = fromNormal[0] === 0 ? [from[0], to[1]] : [to[0], from[1]];
  return [along(from, fromNormal, BLEED), ...(isSharp ? [from, elbow, to] : curve), along(to, toNormal, BLEED)];
}

/** Marching squares. Two opposite corners are joined. A squareness above 1 gives a mason's corner. */
export function contour(shape: number, cut: Cut): Contour {
  const has = (corner: number): boolean => (shape & CORNERS[corner % 4].bit) !== 0;
  const outline: Point[] = [];
  const borders: Point[][] = [];
  CORNERS.forEach(({ at }, corner) => {
    if (!has(corner)) return;
    outline.push(at);
    let next = corner + 1;
    while (!has(next)) next += 1;
    if (next === corner + 1) return;
    borders.push(border(shape, corner, (next - 1) % 4, cut));
    outline.push(...borders[borders.length - 1]);
  });
  return { area: polygon(outline), borders };
}
