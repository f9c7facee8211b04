// A bar and a bubble go over the head and a name under the feet, or else at the nearest place that hides nothing.
import { overlap, type Box } from '../effects/boxes';
import { widthEm } from '../text/widths';
import type { Shown } from './crowd';
import type { Point } from './space';

/** From the actor's foot: the bottom of the bar and its bubble, and the middle of the name. */
export interface TagPlaces {
  head: Point;
  name: Point;
}

export const BAR_HEIGHT = 16;
const BAR_WIDTH = 68;
const BUBBLE = { width: 64, height: 72 };
const NAME = { fontSize: 24, height: 32, drop: 20 };
const [STEP, MOST_STEPS] = [18, 6];

const range = Array.from({ length: 2 * MOST_STEPS + 1 }, (_, index) => (index - MOST_STEPS) * STEP);
const SHIFTS: readonly Point[] = range
  .flatMap((x) => range.map((y) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y) || b.y - a.y || b.x - a.x);

/** Takes the place, and says how far it is from the one that was wanted. */
function settle(wanted: Box, taken: Box[]): Point {
  const shifted = ({ x, y }: Point): Box => ({ ...wanted, x: wanted.x + x, y: wanted.y + y });
  const isFree = (box: Box): boolean => taken.every((other) => overlap(box, other) === 0);
  const shift = SHIFTS.find((each) => isFree(shifted(each))) ?? SHIFTS[0];
  taken.push(shifted(shift));
  return shift;
}

/** Adds the tag's boxes to `taken`. */
export function placeTag({ actor, figure: { foot, frame } }: Shown, taken: Box[]): TagPlaces {
  const { bar, bubble, name, lift = 0, scale = 1 } = actor;
  const top = frame.rect.height * scale + lift;
  const height = (bar === undefined ? 0 : BAR_HEIGHT) + (bubble ? BUBBLE.height : 0);
  const width = bar === undefined ? BUBBLE.width : BAR_WIDTH;
  const over = height > 0 ? settle({ x: foot.x, y: foot.y + top + height / 2, width, height }, taken) : SHIFTS[0];
  const under = name
    ? settle({ x: foot.x, y: foot.y - NAME.drop, width: widthEm(name) * NAME.fontSize, height: NAME.height }, taken)
    : SHIFTS[0];
  return { head: { x: over.x, y: top + over.y }, name: { x: under.x, y: under.y - NAME.drop } };
}
