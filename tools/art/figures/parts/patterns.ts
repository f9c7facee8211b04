import { BRIGHT, INK, WHITE } from '../../brush/palette';
import { box, oval, type Point } from '../../brush/shapes';
import { ball } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';

// Patterns cover an area with room to spare; the form that wears them clips them.

/** Draws a cell at each place in a grid whose odd rows are shifted by half a cell, as bricks are. */
export const staggered = (x: number, y: number, columns: number, rows: number, step: Point, cell: string): string =>
  times(columns * rows, (i) => {
    const row = Math.floor(i / columns);
    return at(x + ((i % columns) + (row % 2) / 2) * step[0], y + row * step[1], cell);
  });

export const mail = (x: number, y: number, columns: number, rows: number, colour: string): string =>
  staggered(x, y, columns, rows, [16, 11], rule('M0 0q8 13 16 0', 1.6, colour));

/** The jewelled patchwork of a boss's cassock: strips that fan out from the neck to the hem. */
export function cassockSeams(jewel: string): string {
  const cell = (row: number): string =>
    group(
      flat(box(-15, 0, 30, 44), INK, row % 2 ? 0.2 : 0),
      rule('M-15 0Q0 5 15 0', 2.2, BRIGHT),
      rule('M0 13L7 23L0 33L-7 23Z', 1.6, BRIGHT),
      dot(0, 23, 3.4, jewel),
    );
  const strip = (i: number): string =>
    times(6, (row) => at(0, 230 + row * 44 + (i % 2) * 22, cell(row))) + rule('M-14 230V500', 3, BRIGHT);
  return times(11, (i) => at((i - 5) * 6, -480, strip(i), 1, (5 - i) * 3.4));
}

/** A stitched square on worn clothes. */
export const patch = (x: number, y: number, colour: string, scale = 1): string =>
  at(x, y, flat(box(-7, -7, 14, 14), colour) + rule('M-9 -3h4M-9 3h4M5 -3h4M5 3h4M0 -9v4M0 5v4', 1.2), scale, 14);

export const coin = (x: number, y: number, r: number): string =>
  ball(x, y, r, BRIGHT, 1.8) + flat(box(x - r * 0.3, y - r * 0.3, r * 0.6, r * 0.6), '#5a3a14');

export const yinYang = (x: number, y: number, r: number): string =>
  at(
    x,
    y,
    group(
      dot(0, 0, 20, WHITE),
      flat('M0 -20A20 20 0 0 1 0 20A10 10 0 0 1 0 0A10 10 0 0 0 0 -20Z', INK),
      dot(0, -10, 3.2),
      dot(0, 10, 3.2, WHITE),
      rule(oval(0, 0, 20), 2.4, BRIGHT),
    ),
    r / 20,
  );
