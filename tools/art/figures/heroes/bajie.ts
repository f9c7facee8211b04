import { GOLD, JADE, WHITE, WOOD } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, flat, group, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { blush, eye } from '../parts/face';
import { boot } from '../parts/limbs';
import { asMouth, hinge, onNeck } from '../rig';

const head = (): string =>
  group(
    form('M24 -28Q52 -42 62 -10Q46 -6 34 -12Z', '#eda595'),
    form('M-36 -8C-34 -42 34 -42 38 -8C50 22 28 38 2 38C-28 38 -46 20 -36 -8Z', '#f6bfae'),
    form('M-26 -24C-28 -56 22 -60 28 -26Q2 -35 -26 -24Z', '#3b3f52'),
    form('M-12 -48Q-32 -66 -34 -48Q-26 -42 -12 -48Z', '#3b3f52', 2.2),
    ball(8, -39, 5, JADE, 1.8),
    form(
      'M-20 -26C-44 -42 -68 -16 -62 16C-42 14 -26 0 -20 -26Z',
      '#f2ae9e',
      3,
      flat('M-30 -20Q-54 -20 -55 6Q-38 2 -30 -20Z', '#d97b72'),
    ),
    eye(-4, -8, 6),
    eye(25, -9, 5.4),
    line('M-14 -21Q-6 -23 3 -17', 3.6),
    line('M33 -22Q26 -23 19 -18', 3.4),
    asMouth(7, 27, 10, form('M-10 18Q8 28 28 22Q20 35 6 33Q-6 30 -10 18Z', '#8c2a22', 2)),
    form('M-8 22Q-14 14 -11 7Q-3 14 -1 25Z', WHITE, 1.6),
    form(oval(22, 9, 18, 13), '#ee9486', 2.8),
    flat(oval(17, 9, 3, 5) + oval(29, 9, 3, 5), '#6a2c2a'),
    blush(-22, 13),
  );

const body = (): string =>
  group(
    limb('M-20 -30L-24 -16', 26, 20, '#6d7a62'),
    limb('M18 -30L24 -16', 26, 20, '#6d7a62'),
    boot(-26, 0),
    boot(24, 0),
    form('M-26 -100L30 -100C54 -78 56 -44 44 -26Q0 -14 -48 -26C-56 -50 -48 -82 -26 -100Z', '#44506e'),
    form('M-4 -98L22 -98C50 -74 56 -42 30 -32C-4 -24 -22 -44 -4 -98Z', '#f6bfae'),
    line('M20 -51q5 5 8 -1', 2.8),
    line('M-2 -76q10 7 19 0', 2, '#a5564c'),
    limb('M-47 -36Q0 -20 45 -33', 7, 7, GOLD),
    form('M-4 -28L-14 -8L-3 -11L4 -6L4 -28Z', GOLD, 2),
    hinge('arm', [36, -86], limb('M36 -86Q52 -74 62 -80', 21, 19, '#44506e')),
    hinge(
      'prop',
      [67, -81],
      limb('M56 -6L76 -150', 5, 5, WOOD),
      at(
        76,
        -150,
        times(9, (i) => form(`M${-33 + i * 7.6} 0l1 17l3 7l2 -24Z`, WHITE, 1.6)) +
          limb('M-33 -2Q0 -9 34 -2', 8, 8, '#93a3a8'),
        1,
        8,
      ),
      ball(67, -81, 10, '#f6bfae'),
    ),
    hinge('off', [-30, -86], limb('M-30 -86Q-58 -66 -36 -54', 22, 19, '#44506e'), ball(-26, -52, 10, '#f6bfae')),
    at(4, -124, onNeck(head())),
  );

export default { head, body, scale: 0.84 } satisfies Figure;
