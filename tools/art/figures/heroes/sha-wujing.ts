import { BRIGHT, RED, STEEL, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { eye } from '../parts/face';
import { boot } from '../parts/limbs';
import { asMouth, hinge, onNeck } from '../rig';

const head = (): string =>
  group(
    form(
      'M-24 -28L-44 -40L-41 -24L-58 -20L-47 -8L-61 4L-46 10L-54 28L-34 26L34 22L50 12L42 2L51 -14L39 -16L42 -34L24 -28Z',
      '#b5452c',
    ),
    form(oval(-32, 3, 7, 10), '#78a5ac', 2.4),
    rule(oval(-34, 18, 6), 3, BRIGHT),
    form('M-30 -10C-30 -50 36 -50 36 -10L36 14Q4 44 -30 14Z', '#7fb0b6'),
    form(
      'M-30 4Q-20 18 -6 14Q10 6 22 14Q32 14 37 4C44 22 34 30 32 38L24 36L18 50L8 42L-2 51L-8 39L-20 42C-22 32 -34 24 -30 4Z',
      '#b5452c',
      2.6,
      times(5, (i) => line(`M${-16 + i * 11} 28l1 11`, 1.8)),
    ),
    asMouth(10, 23, 9, line('M-2 23Q10 18 21 23', 4)),
    eye(-7, -4, 6.6),
    eye(22, -4, 6),
    line('M-21 -17Q-8 -17 4 -9', 7, '#6e2418'),
    line('M35 -17Q24 -17 13 -9', 6.4, '#6e2418'),
    form('M6 0Q0 12 10 12Q20 11 12 0', '#6fa0a8', 1.8),
    limb('M-29 -22Q4 -31 34 -22', 4, 4, BRIGHT),
    form('M-3 -41C-6 -21 18 -21 15 -41C11 -31 1 -31 -3 -41Z', BRIGHT, 1.8),
  );

const body = (): string =>
  group(
    limb('M-14 -44L-22 -16', 24, 17, '#4a4a52'),
    limb('M14 -44L24 -16', 24, 17, '#4a4a52'),
    boot(-23, 0),
    boot(24, 0),
    form('M-34 -108Q0 -120 36 -108L27 -56L-27 -56Z', '#7fb0b6'),
    form(
      'M-36 -109L-16 -113L28 -62L38 -28Q0 -18 -38 -28L-28 -60Z',
      '#b98f45',
      3,
      line('M-10 -52L-16 -26', 2.2) + line('M14 -52L20 -26', 2.2),
    ),
    limb('M-28 -58Q0 -51 28 -58', 8, 8, '#3b3f52'),
    hinge('arm', [32, -100], limb('M32 -100Q46 -76 62 -86', 20, 15, '#7fb0b6')),
    hinge(
      'prop',
      [64, -87],
      limb('M64 -20L64 -150', 5, 5, '#4a3a34'),
      form('M42 -182C36 -136 92 -136 86 -182C80 -156 48 -156 42 -182Z', STEEL, 2.6),
      form('M58 -28L70 -28L78 -2Q64 5 50 -2Z', STEEL, 2.4),
      form('M62 -146Q46 -138 48 -120Q60 -126 66 -144Z', RED, 1.8),
      ball(64, -87, 10, '#7fb0b6'),
    ),
    hinge('off', [-32, -100], limb('M-32 -100Q-56 -78 -40 -64', 21, 16, '#b98f45'), ball(-35, -61, 10, '#7fb0b6')),
    [
      [-25, -104],
      [29, -104],
      [-19, -90],
      [24, -90],
      [-6, -79],
      [11, -79],
    ].map(
      ([x, y]) =>
        ball(x, y, 8, WHITE, 2) + dot(x - 2.4, y, 1.8) + dot(x + 3.4, y, 1.8) + rule(`M${x - 1} ${y + 5}h3`, 1.2),
    ),
    at(2, -140, onNeck(head()), 0.95),
  );

export default { head, body, scale: 0.86 } satisfies Figure;
