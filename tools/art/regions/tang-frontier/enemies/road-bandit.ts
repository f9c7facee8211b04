import { RED, WOOD } from '../../../brush/palette';
import { form, line } from '../../../brush/strokes';
import { at, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye, humanFace } from '../../../figures/parts/face';
import { patch } from '../../../figures/parts/patterns';
import { arm, legs, tunic } from '../../../figures/parts/small-body';
import { sabre } from '../../../figures/parts/weapons';

const TAN = '#e6b98c';
const COAT = '#4a5266';
const MASK = '#33303a';
const STRAW = '#cfa95c';

const head = (): string =>
  group(
    form('M-30 10Q-48 0 -58 10Q-48 14 -42 14Q-52 22 -50 32Q-36 28 -30 14Z', MASK, 2.2),
    humanFace(TAN),
    hoodedEye(-7, -3, 7.6, '#c99468'),
    hoodedEye(22, -3, 6.8, '#c99468'),
    line('M-19 -17Q-8 -16 3 -9', 6),
    line('M34 -19Q24 -20 14 -13', 5.4),
    form(
      'M-33 6Q-10 12 10 5Q26 10 38 6Q38 32 10 50Q-28 36 -33 6Z',
      MASK,
      2.6,
      line('M-16 20Q6 30 28 20', 2, '#77738a') + line('M-6 32Q8 38 20 32', 2, '#77738a'),
    ),
    at(
      0,
      -22,
      form(
        'M-54 4Q-22 -12 2 -36Q26 -12 56 2L42 1L38 -5L33 0Q-10 -4 -54 4Z',
        STRAW,
        3,
        times(7, (i) => rule(`M2 -36L${-42 + i * 14} 4`, 1.2, WOOD)),
      ),
      1,
      -5,
    ),
  );

const lootSack = (): string =>
  form(
    'M-20 -100C-70 -112 -82 -50 -46 -48Q-20 -50 -16 -70Z',
    '#b9a078',
    3,
    patch(-56, -74, RED) + line('M-28 -94Q-44 -92 -52 -86', 1.8),
  );

const body = (): string =>
  group(
    lootSack(),
    legs('#6a5a4a'),
    tunic(COAT, '#c9c2b0', RED, patch(-20, -40, '#8a7a5a')),
    arm([22, -88], [42, -66], [60, -78], COAT, TAN, at(0, 0, sabre(), 0.95, 8)),
    arm([-18, -88], [-42, -66], [-20, -60], COAT, TAN),
    at(2, -126, head()),
  );

export const roadBandit: Figure = { head, body, scale: 1 };
