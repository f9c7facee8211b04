import { BRIGHT, JADE, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { whisk } from '../../../figures/parts/arms';
import { leafEar } from '../../../figures/parts/beasts';
import { robed } from '../../../figures/parts/dress';
import { eye, mirrored } from '../../../figures/parts/face';
import { staggered } from '../../../figures/parts/patterns';
import { taoistCrown } from '../../../figures/parts/people';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';

const FUR = '#dcc4a0';
const ANTLER = '#a87848';
const ROBE: Robe = {
  cloth: '#3c7c58',
  border: '#e8dcb4',
  sash: '#a8483c',
  pattern: () => staggered(-116, -200, 9, 8, [28, 25], flat(oval(0, 0, 4.4, 3.2), '#d8ecd0')),
};

const antler = (): string =>
  group(
    ['M-24 -44Q-16 -54 -18 -66', 'M-40 -52Q-38 -64 -42 -76', 'M-50 -56L-72 -52'].map((d) => limb(d, 6, 3, ANTLER)),
    limb('M-14 -26Q-24 -50 -50 -56Q-62 -60 -64 -74', 8, 4, ANTLER),
  );

const head = (): string =>
  group(
    at(3, 0, mirrored(antler() + at(-28, -12, leafEar(FUR), 0.95, 4))),
    at(3, -34, taoistCrown(JADE, BRIGHT), 0.72),
    form(
      'M-30 -12C-30 -44 36 -44 36 -12Q38 8 28 24Q26 46 8 46Q-10 46 -14 24Q-32 8 -30 -12Z',
      FUR,
      3,
      flat(oval(8, 36, 20, 17), WHITE) + group([-10, 3, 16].map((x) => dot(x, -24, 2.6, WHITE))),
    ),
    eye(-11, -3, 8.6),
    eye(22, -3, 8),
    line('M-22 -20L-1 -13', 3.6),
    line('M33 -20L13 -13', 3.6),
    form(oval(9, 24, 8, 5.4), '#38323a', 1.8),
    line('M-3 34Q10 41 22 32', 2.4),
  );

const elixirBowl = (): string =>
  group(
    [-12, 4, 18].map((x) => line(`M${x} -46q-10 -12 0 -24t0 -24`, 4, '#a8c060')),
    form('M-28 -40H30Q28 -10 0 -10Q-26 -10 -28 -40Z', WHITE, 2.6, rule('M-28 -30H30', 4, '#3c64a8')),
    form(oval(1, -40, 28, 5), '#e8cc50', 2),
  );

const body = (): string =>
  group(at(0, 0, robed(ROBE, FUR, elixirBowl(), whisk()), 0.96), at(6, -244, onNeck(head()), 1.28, -3));

export const deerImmortal: Figure = { head, body, scale: 0.98, portraitZoom: 0.86 };
