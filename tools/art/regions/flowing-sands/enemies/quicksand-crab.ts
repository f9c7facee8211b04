import { WOOD } from '../../../brush/palette';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, hoodedEye, mirrored } from '../../../figures/parts/face';

const SHELL = '#c8703c';
const PALE = '#f2dcae';
const SAND = '#dcb870';

const head = (): string =>
  group(
    limb('M-10 -14L-14 -36', 6, 5, SHELL),
    limb('M16 -14L20 -40', 6, 5, SHELL),
    form(
      'M-50 -2L-40 -8L-42 -19L-29 -17Q0 -32 30 -17L43 -20L41 -8L52 -2Q44 36 0 36Q-42 36 -50 -2Z',
      SHELL,
      3,
      flat('M-52 12Q0 0 54 12V40H-52Z', PALE) + group([-28, -2, 28].map((x) => dot(x, -8, 3, PALE))),
    ),
    hoodedEye(-14, -40, 11, SHELL),
    hoodedEye(20, -44, 11, SHELL),
    line('M-14 22Q4 12 26 20', 3.4),
    fang(14, 18, -8),
  );

const pincer = (): string =>
  form('M6 -14Q34 -26 20 -54Q16 -36 0 -30Z', PALE, 2.6) +
  form(
    'M0 4C-34 0 -34 -52 4 -68Q-6 -52 -2 -46L-6 -40L0 -36Q26 -24 14 -4Q8 4 0 4Z',
    SHELL,
    3,
    dot(-14, -28, 3, PALE) + dot(-8, -16, 2.4, PALE),
  );

const body = (): string =>
  group(
    mirrored(
      times(3, (i) => limb(`M-26 ${-62 + i * 8}Q${-80 + i * 17} ${-74 + i * 13} ${-74 + i * 18} -8`, 10, 3, SHELL)),
    ),
    limb('M34 -76Q62 -80 56 -112', 12, 10, SHELL),
    at(56, -108, pincer(), 1.05, -2),
    limb('M-36 -76Q-62 -80 -60 -100', 10, 8, SHELL),
    at(-60, -98, flip(pincer()), 0.62, -6),
    form(
      'M-80 0Q-56 -14 -34 -14Q0 -44 34 -14Q60 -14 80 0Z',
      SAND,
      2.4,
      line('M-26 -8Q0 -26 22 -10Q6 -2 -4 -10', 2, WOOD),
    ),
    at(-2, -72, head(), 1.05),
  );

export const quicksandCrab: Figure = { head, body, scale: 0.99, portraitZoom: 0.92 };
