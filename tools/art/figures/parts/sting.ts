import { ball, box, flat, form, group, INK, line, type Point, WHITE } from '../../brush';

/** A chain of plates through the points, each overlapping the last, whose radius runs from one size to another. */
export const segments = (points: readonly Point[], from: number, to: number, colour: string): string =>
  group(
    points.map(([x, y], i) => {
      const r = from + ((to - from) * i) / (points.length - 1);
      return (
        ball(x, y, r, colour, 2.8) +
        line(`M${x - r * 0.1} ${y - r * 0.6}q${r * 0.6} 0 ${r * 0.7} ${r * 0.5}`, 3, WHITE, 0.5)
      );
    }),
  );

/** The end of a scorpion's tail, with its bulb on (0, 0) and its hook to the right. */
export const sting = (colour: string): string =>
  form(
    'M-14 0C-14 -22 16 -22 24 -10Q44 -6 46 20Q34 4 20 8C10 20 -14 18 -14 0Z',
    colour,
    2.8,
    flat(box(24, -20, 30, 44), INK, 0.75),
  ) + form('M47 25Q56 40 47 41Q38 40 47 25Z', '#9ad04a', 1.4);
