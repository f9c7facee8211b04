import { INK, RED, WHITE } from '../../brush/palette';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule } from '../../brush/svg';
import { asEye, asMouth } from '../rig';
import { mirrored } from './face';

/** A narrow face with a pointed chin. */
export const ladyFace = (skin: string, pattern = ''): string =>
  form('M-32 -10C-32 -46 38 -46 38 -10C38 16 22 38 6 40C-12 38 -32 18 -32 -10Z', skin, 3, pattern);

/** A long, painted left eye with its brow, for `mirrored`. */
export const paintedEye = (shadowColour: string, iris = INK): string =>
  group(
    flat('M-34 -12Q-16 -16 -6 0L-24 4Z', shadowColour, 0.6),
    asEye(
      -18,
      -1,
      8.6,
      form('M-28 -4Q-16 -8 -7 2Q-22 9 -28 -4Z', WHITE, 1.6, dot(-16, -1, 4.8, iris) + dot(-14.5, -2, 1.4, WHITE)),
      line('M-35 -9Q-16 -8 -6 2', 4),
    ),
    line('M-30 -20Q-18 -22 -8 -13', 2.6),
  );

export const lips = (x: number, y: number, colour = RED): string =>
  asMouth(
    x,
    y,
    9,
    at(x, y, flat('M-10 -1Q-4 -6 0 -3Q4 -7 11 -3Q2 11 -10 -1Z', colour) + line('M-12 -2Q0 4 14 -5', 1.8)),
  );

/** Hair parted in the middle, over the brow of a head that is centred on (0, 0). */
export const partedHair = (colour: string): string =>
  form(
    'M-36 8C-54 -60 58 -60 41 4Q38 -22 5 -31Q-28 -22 -36 8Z',
    colour,
    2.8,
    line('M-2 -38Q-24 -34 -32 -18', 2, WHITE, 0.35) + line('M12 -38Q28 -34 36 -20', 2, WHITE, 0.35),
  );

/** A closed row of teeth, 48 across, hanging from (0, 0). */
export const grin = (): string =>
  asMouth(
    0,
    9,
    18,
    form(
      'M-24 -2Q0 8 24 -2Q20 20 0 20Q-20 20 -24 -2Z',
      WHITE,
      2.4,
      rule('M-22 6Q0 16 22 6M-12 0v20M0 0v20M12 0v20', 1.4),
    ),
  );

/** The small lotus crown of a Taoist, standing on (0, 0). */
export const taoistCrown = (colour: string, jewel: string): string =>
  group(
    limb('M-27 -9H27', 2.4, 2.4, WHITE),
    form('M-11 0Q-16 -20 0 -32Q16 -20 11 0Z', colour, 2.2),
    mirrored(form('M0 2H-14Q-22 -8 -20 -21Q-4 -16 0 2Z', colour, 2.2)),
    ball(0, -6, 4.4, jewel, 1.6),
  );
