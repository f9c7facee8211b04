import {
  at,
  ball,
  BRIGHT,
  dot,
  flat,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  WHITE,
  WOOD,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, fang, humanFace, whiskers } from '../../../figures/parts/face';
import { bushyTail } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
import { patch, staggered } from '../../../figures/parts/patterns';
import { arm, legs, tunic } from '../../../figures/parts/small-body';

const GILT = '#e8b83c';
const FUR = '#8a8490';

const head = (): string =>
  group(
    at(-20, -22, form('M-12 4Q-18 -16 -12 -30Q6 -20 12 -2Z', FUR, 2.6, flat('M-6 0L-9 -19L4 -3Z', '#d99a8c'))),
    humanFace(
      GILT,
      flat('M-40 -40H-4V-26Q-8 -16 -12 -24Q-16 -8 -22 -20Q-28 -8 -40 -14Z', FUR) +
        line('M12 -26q12 2 17 11', 4, WHITE, 0.8),
    ),
    line('M-19 0Q-10 8 0 1', 3.6),
    eye(21, -1, 8, '#6a9a3c'),
    dot(6, -13, 3, RED),
    fang(18, 21, 9),
    line('M-6 19Q8 26 24 18', 3),
    flat('M3 9H14L9 15Z', INK),
    whiskers(-14, 14, 22),
  );

const paintPot = (): string =>
  rule('M-12 16L0 0L12 16', 2) +
  form('M-15 16H15L12 40H-12Z', '#6a4a38', 2.4, flat('M-16 16H16V22Q10 34 7 22Q0 28 -4 22Q-10 38 -16 22Z', GILT));

const body = (): string =>
  group(
    limb('M-14 -80V-128', 3, 3, WOOD),
    ball(-2, -136, 48, '#f6e4a4', 2.4) + rule(oval(-2, -136, 41), 2, GOLD) + patch(28, -168, '#d8c8a8'),
    at(-24, -34, bushyTail(FUR, WHITE), 0.9, -20),
    legs(GILT, (x, y) => paw(x, y, GILT)),
    arm([22, -88], [42, -74], [58, -82], GILT, GILT, paintPot()),
    tunic(GILT, GILT, GOLD),
    form(
      'M-24 -100L-4 -102L28 -62L36 -30Q0 -20 -35 -30Z',
      '#b8482e',
      2.6,
      staggered(-40, -96, 5, 5, [18, 15], rule('M0 15V0H18', 1.4, BRIGHT)),
    ),
    arm([-18, -88], [-32, -60], [0, -70], GILT, GILT, form('M-5 0Q-5 -24 2 -24Q8 -20 6 0Z', GILT, 2)),
    at(3, -128, head()),
  );

export const shamArhat: Figure = { head, body, scale: 1 };
