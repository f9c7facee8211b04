import { BRIGHT, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, whiskers } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { arm, legs } from '../../../figures/parts/small-body';

const FUR = '#c99a5c';
const PINK = '#eaa898';
const SCARF = '#2f8a96';
const PALE = '#f6e8c8';

const ear = (x: number, y: number, r: number): string =>
  form(oval(x, y, r, r * 1.1), FUR, 2.8, dot(x + 2, y + 2, r * 0.66, PINK));

const head = (): string =>
  group(
    ear(16, -36, 17),

    form(
      'M-34 2C-36 -36 16 -38 28 -10Q42 0 52 6Q48 20 26 22Q14 36 -8 33Q-32 28 -34 2Z',
      FUR,
      3,
      flat(oval(18, 28, 40, 17), PALE),
    ),
    ear(-28, -30, 21),
    ball(52, 6, 5.5, '#d9706a', 2),
    eye(-2, -3, 7.6),
    eye(22, -6, 5.6),
    line('M-13 -18Q-2 -17 8 -9', 4.6),
    line('M29 -18Q23 -17 16 -11', 4),
    form('M22 21L35 20L34 33H23Z', WHITE, 1.8, rule('M28 21V33', 1.2)),
    line('M4 13Q12 24 38 19', 3),
    whiskers(0, 12, 34),
  );

const sling = (): string =>
  group(
    line('M-22 -78C30 -98 34 -50 18 -40', 4, WHITE, 0.9),
    rule('M0 0L-8 -58M0 0L12 -56', 2, WOOD),
    ball(2, -62, 10, '#8e9c94'),
    limb('M-9 -60Q0 -80 13 -60', 3, 3, WOOD),
  );

const body = (): string =>
  group(
    limb('M-24 -36C-70 -14 -86 -46 -68 -60Q-56 -70 -66 -80', 6, 2, PINK),
    form(
      'M-14 -94Q-44 -112 -76 -104L-66 -96L-78 -86Q-44 -80 -14 -82Z',
      SCARF,
      2.6,
      rule('M-58 -110V-80M-50 -110V-80', 2.4, PALE),
    ),
    legs(FUR, (x, y) => paw(x, y, PINK)),
    form(
      'M-20 -92H24C42 -60 38 -28 2 -28C-36 -28 -38 -60 -20 -92Z',
      FUR,
      3,
      flat(oval(10, -54, 20, 26), PALE) + rule('M24 -90L-28 -44', 5, WOOD),
    ),
    form('M-36 -52H-14Q-6 -26 -26 -26Q-44 -28 -36 -52Z', '#8a6240', 2.4, dot(-25, -44, 2.4, BRIGHT)),
    arm([22, -80], [58, -72], [64, -102], FUR, PINK, at(0, 0, sling(), 1, 2)),
    arm([-18, -80], [-26, -60], [-4, -62], FUR, PINK),
    form('M-26 -98H30Q30 -80 6 -72Q-24 -78 -26 -98Z', SCARF, 2.6, rule('M-26 -92Q4 -70 30 -92', 2.4, PALE)),
    at(-2, -120, head()),
  );

export const sandRat: Figure = { head, body, scale: 0.97, portraitZoom: 0.94 };
