import { at, ball, form, group, line, oval } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, MOUTH } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
import { legs } from '../../../figures/parts/small-body';
import { briar } from '../parts/growth';

const BARK = '#7a5a44';
const GREEN = '#5f8a48';

const head = (): string =>
  group(
    ['M-16 -20Q-48 -26 -46 -52', 'M0 -24Q-16 -44 2 -58', 'M14 -20Q42 -26 40 -50'].map((d) => briar(d, 5, BARK)),
    form(shag(0, -2, 36, 32, 14, 9), GREEN, 2.8),
    form(oval(5, 7, 28, 24), '#dcc494', 2.4),
    eye(-6, 3, 8, '#7a3a6a') + eye(19, 2, 7, '#7a3a6a'),
    line('M-16 -8L-2 -13', 3) + line('M27 -9L14 -13', 3),
    form('M-3 24Q7 12 18 23Q7 21 -3 24Z', MOUTH, 1.8),
    form('M-14 10Q-21 22 -14 22Q-8 22 -14 10Z', '#9fd8e8', 1.2),
    [
      [-28, -18],
      [-20, -25],
      [26, -22],
    ].map(([x, y]) => ball(x, y, 5.5, '#c8305a', 1.8)),
  );

const body = (): string =>
  group(
    legs(BARK, (x, y) => paw(x, y, BARK, 0.8)),
    briar('M20 -82Q66 -76 66 -122', 7, BARK),
    at(66, -112, form('M-4 -6L16 -10L14 2L20 14L8 12L2 22L-4 10Z', '#e0b040', 1.8)),
    briar('M-20 -82Q-62 -84 -64 -48', 7, BARK),
    at(-64, -50, form('M-8 -4L10 -6L8 8L12 20L0 14L-10 22Z', '#5f8fc0', 1.8)),
    form(shag(0, -64, 27, 28, 11, 9), GREEN, 2.8),
    briar('M-26 -82Q4 -56 30 -50', 4, BARK),
    at(2, -120, head()),
  );

export const brambleImp: Figure = { head, body, scale: 1, portraitZoom: 0.95 };
