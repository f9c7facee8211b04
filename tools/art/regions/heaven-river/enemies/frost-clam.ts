import { RED } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye } from '../../../figures/parts/face';
import { boot } from '../../../figures/parts/limbs';
import { shard } from '../parts/winter';

const SHELL = '#7c94c4';
const PEARL = '#f8f0f4';

const head = (): string =>
  group(
    ball(2, 0, 36, PEARL, 3),
    hoodedEye(-10, -4, 8, '#c8d4ec'),
    hoodedEye(19, -4, 7.4, '#c8d4ec'),
    line('M-22 -18L0 -13', 3.6),
    line('M30 -18L11 -13', 3.6),
    ball(7, 7, 5.4, '#e87878', 1.6),
    flat('M5 12h6l-3 17Z', '#78b8d8'),
    limb('M-28 26Q2 40 32 26', 12, 12, RED),
    line('M-8 19q4 -4 7 0t7 0t7 0', 2),
  );

const valve = (): string =>
  form(
    'M-18 0L-66 -44Q-78 -66 -56 -74Q-54 -96 -30 -94Q-18 -112 0 -102Q18 -112 30 -94Q54 -96 56 -74Q78 -66 66 -44L18 0Z',
    SHELL,
    3,
    at(0, 0, flat(oval(0, -40, 54, 48), '#e0d0ec')) +
      rule('M0 0L-56 -74M0 0L-30 -94M0 0V-102M0 0L30 -94M0 0L56 -74', 1.6, '#4c5c94'),
  );

const body = (): string =>
  group(
    [-34, -4, 26].map((turn) => at(-4, -50, shard(0, -92, 0.76, 0), 1, turn)),
    at(-4, -50, valve(), 1, -5),
    [-24, 22].map((x) => limb(`M${x} -30V-12`, 9, 8, '#e8b0b0') + boot(x, 0, 0, '#4c5c94', 0.85)),
    at(2, -88, head()),
    form(
      'M-66 -60Q0 -42 70 -60Q58 -22 0 -22Q-56 -22 -66 -60Z',
      SHELL,
      3,
      rule('M-44 -56L-24 -22M-16 -52L-8 -22M16 -52L8 -22M46 -56L26 -22', 1.6, '#4c5c94'),
    ),
    [-58, -44, 48, 62].map((x) => shard(x, -52, 0.5, 180)),
  );

export const frostClam: Figure = { head, body, scale: 1.02 };
