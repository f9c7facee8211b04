import { BRIGHT, GOLD, RED, SKIN, WOOD } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { blush } from '../parts/face';
import { boot } from '../parts/limbs';
import { monkCrown } from '../parts/props';
import { along, asEye, asMouth, hinge, onNeck } from '../rig';

const head = (): string =>
  group(
    form('M-30 -22L-44 44L-30 52L-20 -10Z', '#f1dca4', 2.4, line('M-33 14L-37 42', 3, RED)),
    form(oval(-32, 7, 7, 12), SKIN, 2.4),
    form('M-32 -8C-32 -42 36 -42 36 -8C39 20 24 34 5 34C-16 34 -33 20 -32 -8Z', '#fbe3c4'),
    monkCrown(RED, RED),
    asEye(-8, 6, 7.4, line('M-16 5Q-8 13 1 6', 3.4)),
    asEye(22, 6, 6.6, line('M14 6Q22 13 29 5', 3.4)),
    line('M-16 -4Q-8 -9 0 -5', 2.2),
    line('M14 -5Q22 -9 29 -4', 2.2),
    dot(7, -9, 2.4, RED),
    asMouth(8, 23, 7.5, line('M2 22Q8 27 15 21', 2.8, '#9a3a2c')),
    blush(-14, 17),
    blush(26, 17),
  );

const body = (): string =>
  group(
    dot(0, -128, 60, '#fbe9a8', 0.6),
    rule(oval(0, -128, 60), 2, GOLD, 0.8),
    boot(-12, 0, 0, WOOD, 0.7),
    boot(12, 0, 0, WOOD, 0.7),
    form('M-18 -94L22 -94Q34 -50 37 -8Q0 0 -38 -8Q-32 -56 -18 -94Z', '#f3e3b8'),
    form(
      'M-20 -95L-4 -95Q10 -68 31 -60L35 -22Q0 -8 -40 -16Q-36 -60 -20 -95Z',
      '#c43a2a',
      3,
      times(
        5,
        (i) =>
          rule(`M-44 ${-78 + i * 15}l84 ${2 - i}`, 1.8, BRIGHT) +
          times(4, (j) => rule(`M${-34 + j * 20 + (i % 2) * 10} ${-78 + i * 15}v14`, 1.8, BRIGHT)),
      ),
    ),
    hinge(
      'prop',
      [53, -76],
      limb('M54 -2V-142', 4, 4, GOLD),
      limb('M54 -140C30 -146 36 -170 54 -176C72 -170 78 -146 54 -140', 2.4, 2.4, BRIGHT),
      [41, 67].map((x) => rule(oval(x, -139, 5, 7), 4) + rule(oval(x, -139, 5, 7), 1.8, BRIGHT)),
      ball(54, -181, 5, BRIGHT, 2),
    ),
    hinge('arm', [22, -84, 0.8], form('M20 -90Q34 -82 48 -82L47 -46Q28 -46 22 -66Z', '#f3e3b8')),
    along('prop', ball(53, -76, 7.5, SKIN)),
    hinge(
      'off',
      [-20, -82, 0.6],
      form('M-22 -86Q-14 -72 4 -72L4 -40Q-26 -42 -28 -66Z', '#f3e3b8'),
      form('M3 -62Q0 -76 8 -88Q15 -76 13 -62Z', SKIN, 2.2),
    ),
    at(0, -122, onNeck(head())),
  );

export default { head, body, scale: 0.85, serene: true } satisfies Figure;
