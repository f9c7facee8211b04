import { form, line } from '../../../brush/strokes';
import { at, dot, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, glare, MOUTH } from '../../../figures/parts/face';
import { type Hide, serpent } from '../../../figures/parts/serpent';

const HIDE: Hide = { back: '#58a850', belly: '#eeeaa0' };
const CANE = '#c9bc6a';

const leaf = (x: number, y: number, turn: number): string =>
  at(x, y, form('M0 0Q16 -10 38 0Q16 7 0 0Z', '#2f6d48', 1.8), 1, turn);

const head = (): string =>
  group(
    leaf(-8, -28, -150),
    leaf(-8, -28, -105),
    form('M-20 10L40 4Q26 18 34 32Q0 42 -20 10Z', MOUTH, 2.4),
    line('M8 22Q34 16 48 24L60 18', 4.4, '#e0403a'),
    line('M46 23L57 32', 3.4, '#e0403a'),
    fang(32, 6, 16),
    fang(18, 8, 15),
    form(
      'M-38 2C-40 -36 12 -38 30 -20Q50 -14 48 0Q40 10 -6 10Q2 30 34 31Q30 42 4 40C-20 38 -36 26 -38 2Z',
      HIDE.back,
      3,
      rule('M48 2Q30 11 -8 10Q-4 36 34 36', 9, HIDE.belly) +
        times(3, (i) => dot(-29 + i * 2, -8 + i * 11, 3.4, '#2f6d48')),
    ),
    at(8, -6, glare('#f8dc50', '#d8402c', '#1f4a30'), 0.78, 4),
    dot(41, -6, 1.8),
  );

/** A cane cut to a point. */
const bambooSpear = (): string =>
  group(
    leaf(2, -122, -122),
    form(
      'M-6 0V-190L6 -168V0Z',
      CANE,
      2.6,
      times(5, (i) => rule(`M-6 ${-26 - i * 32}h12`, 2.4, '#5f6e30')),
    ),
  );

const body = (): string =>
  group(
    at(-62, 0, bambooSpear(), 1, -2),
    serpent('M-20 -26C-56 -20 -86 -40 -76 -64C-70 -78 -48 -74 -52 -92', [24, 18, 12, 2], HIDE),
    serpent('M62 -31C44 -9 -40 -9 -58 -31', [28, 30, 28], HIDE),
    serpent('M8 -134C-34 -98 34 -90 36 -58C36 -28 -24 -32 -46 -52', [28, 30, 32, 30, 26], HIDE),
    at(10, -136, head()),
  );

export const bambooViper: Figure = { head, body, scale: 0.98 };
