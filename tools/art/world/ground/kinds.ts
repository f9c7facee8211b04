// The ways in which a terrain meets its neighbours. Each gives a painter of one cell.
import { TILE } from '../../../../assets/scripts/data/world/tiling';
import {
  at,
  box,
  clip,
  flat,
  group,
  INK,
  line,
  mix,
  pathOf,
  type Point,
  random,
  rule,
  times,
  WHITE,
} from '../../brush';
import { type Contour, contour, type Cut } from './contour';

export type Painter = (shape: number) => string;

/** A small thing, centred on (0, 0). */
export type Trifle = () => string;

const SOFT: Cut = { north: 2, south: 2, side: 2, squareness: 0.36, wobble: 5.5 };
const MASONRY: Cut = { north: 0, south: 0, side: 0, squareness: 2, wobble: 0 };
const FACE_HEIGHT = 42;

const strokes = ({ borders }: Contour, width: number, colour: string, opacity = 1): string =>
  group(borders.map((border) => rule(pathOf(border), width, colour, opacity)));

/** An even line, so that cells join, which swells between their sides. */
const inked = (edge: Contour, width: number, colour = INK): string =>
  strokes(edge, width, colour) +
  group(
    edge.borders
      .filter(({ length }) => length > 20)
      .map((points) => line(pathOf(points.slice(4, -4)), width * 1.9, colour)),
  );

/** Sets small things along a border, clear of the cell's sides. */
function fringe({ borders }: Contour, count: number, trifle?: Trifle): string {
  const isClear = ([x, y]: Point): boolean => x > 13 && x < TILE - 13 && y > 19 && y < TILE - 8;
  const places = borders.flat().filter(isClear);
  if (!trifle || places.length === 0) return '';
  return times(count, () => at(...places[Math.floor(random(0, places.length))], trifle(), 0.8));
}

/** Earth, turf or snow: a wash that is darker where it dried. */
export const patch =
  (colour: string, rim: string, trifle?: Trifle, pattern = ''): Painter =>
  (shape) => {
    const edge = contour(shape, SOFT);
    return group(
      strokes(edge, 7, rim, 0.3),
      flat(edge.area, colour),
      clip(edge.area, pattern + strokes(edge, 12, rim, 0.12)),
      inked(edge, 1.4, mix(colour, rim, 0.8)),
      fringe(edge, random() < 0.4 ? 1 : 0, trifle),
    );
  };

/** Laid by hand, with a kerb. A pattern must be its own mirror image, and repeat from cell to cell. */
export const paving =
  (colour: string, kerb: string, pattern: string): Painter =>
  (shape) => {
    const edge = contour(shape, { north: -2, south: -2, side: -2, squareness: 1, wobble: 1 });
    return group(
      flat(edge.area, colour),
      clip(edge.area, pattern),
      strokes(edge, 8, INK, 0.8),
      strokes(edge, 4.6, kerb),
    );
  };

/** Water or lava: darkest at the inked bank. */
export const pool =
  (colour: string, deep: string, bank: string, trifle?: Trifle): Painter =>
  (shape) => {
    const edge = contour(shape, SOFT);
    return group(
      strokes(edge, 15, bank, 0.35),
      flat(edge.area, colour),
      clip(
        edge.area,
        group([50, 41, 32, 23, 14].map((width, i) => strokes(edge, width, mix(colour, deep, (i + 1) / 5)))),
      ),
      inked(edge, 2.6, mix(deep, INK, 0.65)),
      fringe(edge, random() < 0.4 ? 1 : 0, trifle),
    );
  };

const cracks = (opacity: number): string =>
  times(9, (i) =>
    line(
      `M${6 + i * 7.4} ${random(0, 26)}q${random(-4, 4)} 12 ${random(-3, 3)} ${random(22, 44)}`,
      random(1.5, 4),
      INK,
      opacity,
    ),
  );

/** A hole in the ground, whose far side shows. */
export const pit =
  (depth: string, side: string, inset: number, trifle?: Trifle): Painter =>
  (shape) => {
    const cut = { north: -inset, south: -inset, side: -inset, squareness: 0.5, wobble: 3.5 };
    const edge = contour(shape, cut);
    const step = (drop: number, colour: string): string =>
      flat(contour(shape, { ...cut, north: -inset - drop, side: -inset - drop / 5 }).area, colour);
    const wall = cracks(0.4) + step(26 - inset, mix(side, depth, 0.55)) + step(34 - inset, depth);
    return group(
      strokes(edge, 12, side, 0.35),
      flat(edge.area, side),
      clip(edge.area, wall),
      inked(edge, 2.8),
      fringe(edge, random() < 0.4 ? 1 : 0, trifle),
    );
  };

interface Height {
  top: string;
  face: string;
  /** On the top and on the face. */
  patterns?: readonly [top: string, face: string];
  /** Along the brink. */
  trifle?: Trifle;
}

function raised({ top, face, patterns, trifle }: Height, cut: Cut, rise: number, shape: number): string {
  const isBuilt = cut === MASONRY;
  const foot = contour(shape, { ...cut, south: 8, side: isBuilt ? 0 : 5 });
  const brink = contour(shape, { ...cut, north: 4, south: 8 - rise, side: isBuilt ? 0 : -5 });
  const mist = isBuilt ? '' : strokes(foot, 20, mix(face, INK, 0.5), 0.25);
  return group(
    flat(contour(shape, { ...cut, north: -4, south: 20, side: 9 }).area, INK, 0.16),
    flat(foot.area, face),
    clip(foot.area, (patterns?.[1] ?? cracks(0.35)) + mist + strokes(brink, 14, INK, 0.2)),
    inked(foot, 2.4),
    flat(brink.area, top),
    clip(brink.area, (patterns?.[0] ?? '') + strokes(brink, isBuilt ? 13 : 16, WHITE, 0.16)),
    inked(brink, 2.4),
    fringe(brink, Math.floor(random(0, 2.5)), trifle),
  );
}

/** Rock, with its south face showing. */
export const crag =
  (height: Height, rise = FACE_HEIGHT - 4): Painter =>
  (shape) =>
    raised(height, { ...SOFT, squareness: 0.58, wobble: 4.6 }, rise, shape);

export const wall =
  (height: Height): Painter =>
  (shape) =>
    raised(height, MASONRY, FACE_HEIGHT - 2, shape);

/** A pattern of bricks or flags. `across` and `down` must divide a tile, with an even number of rows. */
export const courses = (across: number, down: number, colour: string, opacity: number): string =>
  times(TILE / down + 1, (row) =>
    rule(
      `M-9 ${row * down + down / 2}H81` +
        times(TILE / across + 1, (i) => `M${(i + (row % 2) / 2) * across} ${row * down - down / 2}v${down}`),
      1.5,
      colour,
      opacity,
    ),
  );

export const bands = (step: number, thickness: number, colour: string, opacity = 1): string =>
  times(TILE / step + 1, (row) => flat(box(-9, row * step - thickness / 2, TILE + 18, thickness), colour, opacity));
