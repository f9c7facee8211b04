import { BRIGHT, RED, WHITE, WOOD } from '../../brush/palette';
import { box, oval } from '../../brush/shapes';
import { form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule } from '../../brush/svg';

/** A bottle gourd that hangs from its neck at (0, 0). */
export const gourd = (colour: string): string =>
  group(
    form(box(-3, -6, 6, 8), WOOD, 1.6),
    form('M-3 0C-13 2 -12 14 -6 17C-22 24 -16 44 0 44S22 24 6 17C12 14 13 2 3 0Z', colour, 2),
    rule('M-6 17H6', 3, RED),
    line('M7 25q5 4 3 11', 2.4, WHITE, 0.7),
  );

/** A swallow-edged flag that flies to the left of a pole whose top is at (0, 0). */
export const pennant = (colour: string, border: string): string =>
  form(
    'M0 0Q-24 8 -58 6L-48 16L-50 22L-38 25L-38 33L-26 34L-24 43L-13 42L-9 51L0 48Z',
    border,
    2.4,
    flat('M0 0Q-20 8 -44 8Q-24 30 0 39Z', colour) + dot(-13, 18, 6, border),
  );

/** A four-pointed glint. */
export const sparkle = (x: number, y: number, r: number, colour = WHITE): string =>
  at(x, y, flat('M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z', colour), r / 10);

const CROWN_LEAVES = [
  [-27, -16, -24, 0.8],
  [31, -16, 24, 0.8],
  [-14, -19, -11, 0.95],
  [20, -19, 11, 0.95],
  [4, -20, 0, 1.15],
] as const;

/** The five-leaved crown of a senior monk, placed for a head that is centred on (0, 0). */
export const monkCrown = (cloth: string, jewel: string): string =>
  group(
    form('M-28 -26Q-24 -58 2 -60Q28 -58 32 -26Z', cloth),
    CROWN_LEAVES.map(([x, y, turn, scale]) =>
      at(
        x,
        y,
        form('M-8 0L-11 -22Q-8 -30 0 -37Q8 -30 11 -22L8 0Z', BRIGHT, 2.2, flat(oval(0, -18, 4, 7), jewel)),
        scale,
        turn,
      ),
    ),
    limb('M-31 -15Q3 -24 35 -15', 5, 5, cloth),
  );
