import { at, ball, BRIGHT, dot, flat, form, group, limb, line, oval, rule, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { boot } from '../../../figures/parts/limbs';
import { mail, staggered } from '../../../figures/parts/patterns';
import { arm } from '../../../figures/parts/small-body';
import { spearhead } from '../../../figures/parts/weapons';
import { gauzeWing } from '../parts/insect';

const BLUE = '#2f94b4';
const NAVY = '#28405c';

const bigEye = (x: number, r: number): string =>
  form(oval(x, -8, r, r * 1.1), '#8ad060', 2.6, staggered(x - 26, -34, 7, 8, [8, 7], dot(0, 0, 1.2, '#4a9040'))) +
  dot(x + 5, -6, r * 0.34) +
  dot(x + 8, -10, 2.4, WHITE);

const head = (): string =>
  group(
    line('M0 -24Q-2 -44 -16 -48', 3) + line('M10 -24Q16 -44 30 -46', 3),
    form(oval(4, 8, 29, 26), BLUE, 3, flat(oval(10, 26, 20, 12), '#e8f0c0')),
    bigEye(25, 17) + bigEye(-12, 21),
    line('M-2 22Q12 30 24 19', 3),
  );

const lance = (): string => limb('M-52 0H44', 3, 3, '#8aa050') + at(44, 0, spearhead(), 0.75, 90);

const body = (): string =>
  group(
    [
      [62, 1.05],
      [28, 1.1],
      [-4, 0.95],
    ].map(([turn, scale]) => gauzeWing(-12, -102, turn, scale)),
    limb('M-4 -76C-6 -30 -30 -8 -68 -8', 20, 6, BLUE),
    rule('M-17 -52L-1 -44M-25 -35L-12 -25M-37 -23L-30 -13M-52 -16L-49 -7', 4, NAVY),
    limb('M10 -70L26 -52L16 -34', 5, 4, NAVY) + boot(16, -22, 24, NAVY, 0.7),
    form(oval(2, -88, 22, 25), NAVY, 3, mail(-24, -98, 4, 4, BRIGHT)),
    at(6, -82, lance(), 1, -10),
    arm([-12, -98], [-22, -74], [4, -81], BLUE, NAVY),
    ball(34, -87, 7.5, NAVY),
    at(6, -136, head()),
  );

export const dragonflyLancer: Figure = { head, body, scale: 1 };
