import {
  at,
  BRIGHT,
  centred,
  dot,
  form,
  group,
  line,
  oval,
  PAPER,
  RED,
  rule,
  star,
  times,
  type Picture,
} from '../brush';

const heroStar = (colour: string): string =>
  at(
    0,
    2,
    form(
      star(5, 10, () => 20),
      colour,
      2,
    ),
  );

/** Five arrows running clockwise, between the places where the layout puts the elements. */
const cycle = (): string =>
  group(
    dot(0, 0, 120, BRIGHT, 0.16),
    rule(oval(0, 0, 120), 2, BRIGHT),
    times(5, (i) =>
      at(
        0,
        0,
        line('M58 -170A180 180 0 0 1 130 -124', 11, RED) +
          at(136, -118, form('M12 0L-14 -13L-8 0L-14 13Z', RED, 1.6), 1, 50),
        1,
        i * 72,
      ),
    ),
  );

export const MARK_PICTURES: Picture[] = [
  centred('star', 44, () => heroStar(BRIGHT)),
  centred('star_empty', 44, () => heroStar(PAPER)),
  centred('element_cycle', 400, cycle),
];
