import { getStroke } from 'perfect-freehand';
import { svgPathProperties as PathMeasure } from 'svg-path-properties';
import { INK, mix } from './palette';
import { random } from './random';
import { oval, polygon } from './shapes';
import { at, clip, flat, wash } from './svg';

const SHADE = '#3a2038';
const SUNLIGHT = '#fff6dc';
// Strokes are traced enlarged, because the library smooths away detail of a few pixels.
const ZOOM = 8;
const PEN = { size: ZOOM, thinning: 1, smoothing: 0.9, streamline: 0, simulatePressure: false, last: true };

/** Outline of a stroke along a path, whose width varies with t (0 to 1) or with the distance travelled. */
function ribbon(d: string, widthAt: (t: number, distance: number) => number): string {
  const path = new PathMeasure(d);
  const length = path.getTotalLength();
  const steps = Math.max(10, Math.ceil(length / 1.5));
  const points = Array.from({ length: steps + 1 }, (_, i) => {
    const distance = (length * i) / steps;
    const { x, y } = path.getPointAtLength(distance);
    return [x * ZOOM, y * ZOOM, widthAt(i / steps, distance) / 2];
  });
  return polygon(getStroke(points, PEN).map(([x, y]) => [x / ZOOM, y / ZOOM]));
}

/** A brush stroke: presses early, then lifts to a point. */
export function line(d: string, width = 3, colour = INK, opacity = 1): string {
  const outline = ribbon(d, (t) => width * (0.16 + 0.84 * Math.sin(Math.PI * t ** 0.7)));
  return flat(outline, colour, opacity);
}

/** A coloured form: shadow crescent, pattern clipped inside, and an outline that swells and thins. */
export function form(d: string, colour: string, width = 3, pattern = ''): string {
  const phase = random(0, 6);
  const outline = ribbon(d, (_, distance) => width * (0.92 + 0.38 * Math.sin(distance / 15 + phase)));
  const lit = at(width * 1.1, -width * 1.7, wash(d, [0, mix(colour, SUNLIGHT, 0.2)], [0.7, colour]));
  return flat(d, mix(colour, SHADE, 0.22)) + clip(d, lit + pattern) + flat(outline, INK);
}

/** An arm, leg, tail or shaft: a tube along a path, tapering from one width to another. */
export function limb(d: string, from: number, to: number, colour: string): string {
  const tube = (extra: number, share = 1): string => ribbon(d, (t) => (from + (to - from) * t) * share + extra);
  return (
    flat(tube(5.5), INK) +
    flat(tube(0), mix(colour, SHADE, 0.2)) +
    at(from * 0.07, -from * 0.1, flat(tube(0, 0.72), colour))
  );
}

export const ball = (x: number, y: number, r: number, colour: string, width = 2.4): string =>
  form(oval(x, y, r), colour, width);
