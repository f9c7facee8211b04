import { random } from '../../brush/random';
import { form, line } from '../../brush/strokes';
import { flat, times } from '../../brush/svg';

/** The outline of a mane, beard or pelt: an oval with drooping tufts that stand out by about `depth`. */
export function shag(x: number, y: number, rx: number, ry: number, tufts: number, depth: number): string {
  const point = (tuft: number, reach: number): string => {
    const angle = (tuft / tufts) * Math.PI * 2;
    return `${x + Math.sin(angle) * (rx + reach)} ${y - Math.cos(angle) * (ry + reach) + reach * 0.5}`;
  };
  const edge = times(tufts, (i) => {
    const reach = depth * random(0.75, 1.15);
    return `Q${point(i + 0.2, reach * 0.3)} ${point(i + 0.5, reach)}Q${point(i + 0.8, reach * 0.3)} ${point(i + 1, 0)}`;
  });
  return `M${point(0, 0)}${edge}Z`;
}

/** A bushy tail that curls up and to the left of (0, 0). */
export const bushyTail = (colour: string, tip: string): string =>
  form(
    'M0 4C-24 12 -44 2 -50 -14L-44 -13Q-56 -28 -52 -42L-47 -36Q-50 -54 -38 -68Q-36 -54 -26 -46L-26 -53Q-16 -40 -18 -24Q-12 -14 0 -12Z',
    colour,
    2.6,
    flat('M-60 -28L-44 -38L-40 -30L-34 -42L-26 -36L-16 -56L-40 -80Z', tip) + line('M-38 -22Q-32 -6 -16 -4', 1.8),
  );
