import { BRIGHT, INK, RED, STEEL, WHITE, WOOD } from '../../brush/palette';
import { box, oval } from '../../brush/shapes';
import { form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { eye, fang, humanFace } from '../parts/face';
import { arm, legs, tunic } from '../parts/small-body';
import { asEye, asMouth, hinge, onNeck } from '../rig';

const TAN = '#e8b888';
const PELT = '#e8962e';
const COAT = '#5f7a48';
const BEARD = '#3a302c';

const tigerCap = (): string =>
  group(
    [-22, 26].map((x) => form(oval(x, -50, 10), PELT, 2.6, dot(x, -49, 4.5, WHITE))),
    form(
      'M-39 12C-50 -66 46 -68 40 -14Q6 -26 -24 -14L-27 14Z',
      PELT,
      3,
      times(3, (i) => line(`M-44 ${-32 + i * 14}q10 0 17 6`, 5)) +
        line('M-4 -48H16', 3.4) +
        line('M6 -54V-38', 3.4) +
        flat(oval(8, -20, 17, 10), WHITE),
    ),
    // The tiger lost.
    [-12, 25].map((x) => rule(`M${x - 4} -39l8 7m0 -7l-8 7`, 2.2)),
    flat('M2 -31H14L8 -24Z', INK),
    fang(-16, -17, 8),
    fang(33, -16, 8),
  );

const head = (): string =>
  group(
    humanFace(TAN),
    form(
      'M-30 10Q-18 24 -6 18Q10 10 24 18Q33 18 37 8Q40 30 26 36L22 42L14 39L6 45L0 39L-10 41Q-30 34 -30 10Z',
      BEARD,
      2.4,
    ),
    asMouth(10, 26, 8.5, form('M0 23Q10 26 21 22Q18 31 10 31Q3 30 0 23Z', WHITE, 1.4)),
    asEye(-8, 1, 7, line('M-16 2Q-8 -1 0 3', 4)),
    eye(22, 1, 6.4),
    line('M-18 -9Q-8 -10 2 -3', 5.4),
    line('M33 -11Q24 -13 14 -7', 5),
    form('M7 4Q2 15 11 15Q19 14 13 4', '#dd9f70', 1.8),
    tigerCap(),
  );

const bow = (): string =>
  group(
    rule('M-12 -58L-52 0L-12 58', 1.6),
    limb('M2 0C8 -30 -20 -42 -10 -62', 5, 2, '#9a4a2c'),
    limb('M2 0C8 30 -20 42 -10 62', 5, 2, '#9a4a2c'),
    limb('M-54 -4H18', 0.6, 0.6, BRIGHT),
    form('M16 -10L32 -4L16 2Z', STEEL, 2),
  );

const quiver = (): string =>
  times(3, (i) => at(i * 7 - 7, -22, form('M0 0L-4 -14L0 -26L4 -14Z', i === 1 ? RED : WHITE, 1.6), 1, i * 12 - 12)) +
  form(box(-11, -24, 22, 52), WOOD, 2.6, rule('M-11 -16h22M-11 18h22', 3, BRIGHT));

const body = (): string =>
  group(
    at(-36, -80, quiver(), 1, -34),
    legs('#6b5240'),
    tunic(
      COAT,
      '#e9dcb8',
      RED,
      flat(box(-40, -56, 80, 40), PELT) + times(6, (i) => line(`M${-30 + i * 11} ${-50 + (i % 2) * 8}q5 8 0 16`, 4)),
    ),
    at(2, -124, onNeck(head())),
    hinge('arm', [24, -84, 0.5], arm([24, -84], [44, -74], [64, -76], COAT, TAN, bow())),
    arm([-18, -86], [-34, -66], [10, -76], COAT, TAN),
  );

export default { head, body, scale: 0.86 } satisfies Figure;
