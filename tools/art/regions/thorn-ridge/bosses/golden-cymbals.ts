import {
  at,
  ball,
  BRIGHT,
  cloud,
  flat,
  flip,
  form,
  GOLD,
  group,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, fang, glare, TONGUE } from '../../../figures/parts/face';
import { sparkle } from '../../../figures/parts/props';
import { hinge } from '../../../figures/rig';

const BRASS = '#e4b038';
const TARNISH = '#8a5a1c';

/** Its rim is centred on (0, 0), and its dome is above. */
const cymbal = (): string =>
  form(
    'M-126 0Q-92 -22 -58 -30C-56 -96 56 -96 58 -30Q92 -22 126 0Q0 24 -126 0Z',
    BRASS,
    4,
    rule('M-58 -30Q0 -14 58 -30M-88 -18Q0 2 88 -18M-108 -8Q0 14 108 -8', 1.8, TARNISH) +
      line('M20 -70Q40 -62 46 -42', 7, WHITE, 0.8),
  );

const upperJaw = (): string => cymbal() + at(4, -42, glare(WHITE, RED, '#5a3a14'), 1.15) + ball(0, -82, 10, RED);

const head = (): string =>
  at(0, 22, flat(oval(0, 14, 110, 30), '#2c1420') + times(5, (i) => fang(-48 + i * 24, 8, 20)) + upperJaw(), 0.62);

const body = (): string =>
  group(
    at(-38, -28, cloud('#fbe8b0', TARNISH), 0.8),
    at(46, -26, flip(cloud('#fbe8b0', TARNISH)), 0.7),
    hinge(
      'arm',
      [-110, -200, 0.35],
      form('M0 -312C-30 -350 -66 -300 -106 -332L-100 -310L-122 -304C-74 -274 -40 -322 0 -300Z', RED, 3),
    ),
    form('M-108 -196L96 -240Q60 -180 100 -128L-108 -138Z', '#2c1420', 3),
    // Whoever was shut in last is still there.
    eye(-14, -176, 7, '#e8a51e') + eye(6, -178, 7, '#e8a51e'),
    at(0, -132, cymbal(), 1.04, 182),
    form(oval(0, -134, 128, 14), TARNISH, 3, flat(oval(10, -134, 64, 10), TONGUE)),
    [-84, -48, 62, 98].map((x) => at(x, -132, fang(0, 0, -15), 1.8)),
    hinge(
      'arm',
      [-110, -200, 0.35],
      at(-2, -222, times(7, (i) => at(-90 + i * 30, 2, fang(0, 0, i % 3 ? 14 : 20), 1.8)) + upperJaw(), 1.04, -10),
    ),
    times(3, (i) => line(`M${104 + i * 13} ${-212 - i * 6}q${14 + i * 3} ${24 + i * 6} 2 ${50 + i * 12}`, 5, GOLD)),
    sparkle(92, -300, 16, BRIGHT) + sparkle(-104, -78, 12, BRIGHT),
  );

export const goldenCymbals: Figure = { head, body, scale: 1 };
