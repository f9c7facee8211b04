import { flame } from '../../../brush/motifs';
import { GOLD, PAPER, RED, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, fang, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';

const FUR = '#7a5a50';
const MEMBRANE = '#a8506a';

const head = (): string =>
  group(
    mirrored(
      form(
        'M-32 -4Q-54 -30 -42 -58Q-16 -48 -8 -24Z',
        FUR,
        2.6,
        flat('M-30 -14Q-42 -30 -38 -47Q-22 -38 -18 -24Z', '#e8a0a0'),
      ),
    ),
    form(shag(0, 2, 33, 28, 12, 6), FUR),
    eye(-12, -1, 8.4, RED),
    eye(17, -1, 7.6, RED),
    form('M-5 15Q-2 4 4 3Q10 4 12 15Z', '#e8a0a0', 1.8, dot(1, 12, 1.4) + dot(7, 12, 1.4)),
    [-7, 14].map((x) => fang(x, 22, 10)),
    line('M-14 23Q4 17 21 23', 2.8),
    limb('M-26 -20Q0 -29 26 -20', 4, 4, GOLD),
    form(box(-4, -44, 10, 19), WHITE, 1.8),
    at(1, -44, flame(), 0.3),
  );

const wing = (): string =>
  form(
    'M-14 -100Q-44 -104 -62 -136Q-88 -104 -82 -58Q-70 -76 -58 -56Q-48 -72 -36 -52Q-26 -68 -12 -60Z',
    MEMBRANE,
    2.6,
    line('M-62 -132Q-64 -90 -58 -56', 2.4) + line('M-62 -132Q-44 -90 -36 -52', 2.4),
  );

const body = (): string =>
  group(
    mirrored(wing()),
    form(oval(0, -76, 24, 30), FUR, 3, flat(oval(3, -72, 14, 20), '#d8bc9c')),
    line('M6 -34C40 -30 30 -8 46 -20', 2.6),
    form('M46 -22L55 -14L46 0L37 -14Z', GOLD, 1.8),
    form(
      oval(0, -34, 16),
      PAPER,
      2.2,
      times(5, (i) => line(`M-18 ${-46 + i * 8}q18 4 34 -12`, 1.4, WOOD)),
    ),
    mirrored(limb('M-12 -54Q-22 -46 -15 -38', 6, 4, FUR)),
    at(2, -124, head()),
  );

export const shaftBat: Figure = { head, body, scale: 0.98, portraitZoom: 0.95 };
