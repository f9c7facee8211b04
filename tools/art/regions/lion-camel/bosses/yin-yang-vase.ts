import {
  at,
  dot,
  flame,
  flat,
  form,
  GOLD,
  group,
  JADE,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, fang, hoodedEye, mirrored } from '../../../figures/parts/face';
import { bothArms } from '../../../figures/parts/limbs';

const GLAZE = '#eef0ea';
const NIGHT = '#2c3450';

const halves = (): string => flat('M0 -260V-90C60 -80 50 -6 0 0C-50 6 -60 80 0 90V160H-130V-260Z', NIGHT);

const face = (): string =>
  group(
    hoodedEye(-36, -22, 17, '#566088', '#ffe890'),
    line('M-60 -50Q-38 -58 -14 -42', 7, WHITE),
    eye(52, -22, 16, '#c8402c'),
    line('M74 -54Q52 -60 34 -44', 7),
    form('M-46 22Q8 44 62 18Q50 60 8 60Q-34 60 -46 22Z', '#b8362b', 3),
    rule('M-40 28Q8 54 56 25', 3),
    fang(-18, 38, 16) + fang(34, 37, 16),
  );

const head = (): string => at(0, -2, form(oval(0, 0, 92), GLAZE, 4, halves()) + face(), 0.54);

const trigram = (x: number, y: number, broken: number): string =>
  at(
    x,
    y,
    times(3, (i) => rule(i === broken ? `M-11 ${i * 7}h7m8 0h7` : `M-11 ${i * 7}h22`, 3.4, GOLD)),
  );

const body = (): string =>
  group(
    at(-26, -288, flame('#7fb8e0'), 0.8, -24),
    at(26, -288, flame(), 0.8, 24),
    limb('M0 -280C-22 -304 18 -310 2 -332', 9, 8, '#6aa050') +
      form(oval(8, -334, 13, 8), '#6aa050', 2, dot(10, -336, 2.2)) +
      line('M20 -333l12 3', 2.6, RED),
    bothArms(
      [-28, -256],
      limb('M-28 -256C-96 -290 -112 -226 -72 -204', 11, 8, GOLD) + limb(oval(-98, -216, 14, 18), 3, 3, JADE),
    ),
    mirrored(form('M-66 -26H-30L-36 0H-76Q-60 -10 -66 -26Z', '#5a2c24', 3)),
    at(
      0,
      -136,
      form(
        'M-48 -150H48Q22 -126 32 -96C128 -70 122 40 52 94L60 108H-60L-52 94C-122 40 -128 -70 -32 -96Q-22 -126 -48 -150Z',
        GLAZE,
        4.4,
        halves() +
          rule('M-40 -104Q0 -94 40 -104M-60 96Q0 106 60 96', 7, GOLD) +
          times(3, (i) => trigram(i * 40 - 40, 72 + (i % 2) * 4, i)) +
          line('M78 -44Q98 -14 92 22', 6, WHITE),
      ) + at(0, -4, face()),
    ),
    limb('M-48 -286H48', 10, 10, GOLD),
    limb('M-68 -26H68', 11, 11, '#5a2c24'),
  );

export const yinYangVase: Figure = { head, body, scale: 1 };
