import { INK, mix } from '../../brush/palette';
import { form } from '../../brush/strokes';
import { at, flat, rule } from '../../brush/svg';

/** A ribbed fin, 60 long, that fans upwards from (0, 0). */
export const fin = (colour: string): string =>
  form(
    'M-7 0Q-14 -26 -32 -46Q-20 -46 -15 -56Q-6 -50 0 -62Q6 -50 15 -56Q20 -46 32 -46Q14 -26 7 0Z',
    colour,
    2.6,
    rule('M-3 -4L-15 -54M0 -4V-60M3 -4L15 -54', 1.4, mix(colour, INK, 0.5)),
  );

export const hoof = (x: number, y: number, scale = 1): string =>
  at(x, y, form('M-10 -18H10L16 0H-12Z', '#3c3438', 2.4, rule('M4 -9V0', 1.8, '#a09890')), scale);

/** A pointed ear that sticks out to the left of (0, 0). */
export const leafEar = (colour: string): string =>
  form('M2 -6Q-16 -20 -36 -10Q-22 12 2 8Z', colour, 2.6, flat('M-4 0Q-16 -11 -28 -7Q-18 5 -4 3Z', '#d99a8c'));
