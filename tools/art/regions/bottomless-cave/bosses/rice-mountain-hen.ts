import { BRIGHT, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blush, hoodedEye } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { staggered } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { hinge, onNeck } from '../../../figures/rig';

const PLUMAGE = '#b8703c';
const BUFF = '#ecc488';
const COMB = '#dc3c2c';

const head = (): string =>
  group(
    form('M-22 -28C-40 -48 -16 -56 -10 -44C-8 -64 14 -60 12 -44C28 -56 36 -36 20 -26Z', COMB, 2.6),
    form(shag(-2, 8, 38, 40, 14, 8), BUFF, 3),
    form('M18 18C6 44 26 50 28 36C36 44 42 30 32 18Z', COMB, 2.2),
    form('M16 8Q22 -4 34 0L58 12L34 22Q20 22 16 8Z', BRIGHT, 2.4, rule('M18 11L56 12', 1.8)),
    hoodedEye(-6, -8, 10, '#a880a8'),
    hoodedEye(24, -11, 7.4, '#a880a8'),
    line('M-16 -10l-9 -6', 3),
    line('M-20 -26Q-8 -32 4 -24', 3),
    blush(-14, 12),
  );

const grain = (): string => rule('M-3 -1L3 1', 2.4, '#c4b48c');

const chopsticks = (): string =>
  limb('M-8 22L18 -76', 3.4, 1.6, RED) +
  limb('M4 22L26 -74', 3.4, 1.6, RED) +
  form(oval(23, -80, 4, 7), WHITE, 1.6) +
  sparkle(30, -98, 8, BRIGHT);

const body = (): string =>
  group(
    [-64, -38, -12].map((turn, i) =>
      at(
        -56,
        -160,
        form(
          'M-14 0C-34 -50 -20 -84 0 -92C20 -84 30 -50 14 0Z',
          i % 2 ? PLUMAGE : '#5a3a2c',
          3,
          line('M0 -10V-78', 2, BUFF),
        ),
        1,
        turn,
      ),
    ),
    form(
      'M-126 -4Q-122 -24 -104 -28Q-98 -54 -76 -58Q-70 -86 -44 -92H56Q78 -84 82 -58Q104 -52 108 -28Q128 -24 130 -4Q0 6 -126 -4Z',
      WHITE,
      3.4,
      staggered(-130, -80, 16, 8, [17, 11], grain()),
    ),
    form(
      'M-86 -160C-70 -210 -20 -200 -10 -236H56C100 -180 96 -76 4 -74C-60 -74 -92 -110 -86 -160Z',
      PLUMAGE,
      4,
      staggered(-90, -200, 8, 7, [24, 18], rule('M0 0q10 16 20 0', 2, BUFF)),
    ),
    [-12, 40].map((x) => times(3, (i) => limb(`M${x} -78l${i * 13 - 10} 18`, 6, 3, BRIGHT))),
    form(
      'M-16 -222H62Q76 -170 36 -140Q-6 -166 -16 -222Z',
      WHITE,
      2.8,
      rule('M-16 -222Q-6 -166 36 -140Q76 -170 62 -222', 12, '#4f83c4'),
    ),
    hinge(
      'arm',
      [72, -180],
      at(106, -170, chopsticks()),
      form('M72 -186Q96 -176 112 -190Q124 -166 110 -160Q112 -144 98 -144Q92 -128 76 -134Z', BUFF, 3),
    ),
    hinge(
      'off',
      [-4, -168],
      form(
        'M-4 -168C-30 -190 -70 -170 -82 -128L-64 -132L-66 -112L-48 -120L-42 -102C-10 -108 6 -140 -4 -168Z',
        BUFF,
        3.2,
        line('M-22 -156L-58 -132', 2) + line('M-16 -142L-44 -120', 2),
      ),
    ),
    at(18, -254, onNeck(head()), 1.2, -6),
  );

export const riceMountainHen: Figure = { head, body, scale: 1 };
