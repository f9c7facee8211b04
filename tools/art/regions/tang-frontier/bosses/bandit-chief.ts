import { BRIGHT, GOLD, RED, WHITE } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { boot } from '../../../figures/parts/limbs';
import { coin, staggered } from '../../../figures/parts/patterns';
import { barrelChest, cape, heavyLegs, restingArm, weaponArm } from '../../../figures/parts/warlord-body';
import { sabre } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';

const TAN = '#d89c6c';
const HAIR = '#332c2e';
const VEST = '#5a3a2c';
const BAND = '#b8362b';

const head = (): string =>
  group(
    form('M-34 -30Q-62 -56 -78 -36Q-62 -34 -56 -28Q-72 -20 -72 -4Q-50 -8 -34 -22Z', BAND, 3),
    form(shag(2, 18, 46, 36, 17, 14), HAIR, 3),
    form(oval(-41, -2, 8, 11), TAN, 2.6),

    form('M-38 -14C-38 -54 42 -54 42 -14Q44 6 36 16Q20 8 6 12Q-12 8 -28 18Q-40 6 -38 -14Z', TAN, 3.2),
    form(
      'M-20 22Q6 28 32 19Q30 44 6 44Q-16 44 -20 22Z',
      WHITE,
      2.6,
      flat(box(11, 20, 10, 13), BRIGHT) + rule('M-18 32Q6 36 30 30M-9 22V42M1 24V44M11 24V44M21 22V42', 1.6),
    ),
    at(6, 0, mirrored(form('M0 11Q-20 8 -38 22Q-16 26 0 19Z', HAIR, 2))),
    eye(24, -8, 8.4, '#8a3a1c'),
    line('M42 -24Q26 -22 10 -12', 9),
    rule('M-38 -2L22 -32', 3.6),
    form('M-25 -14L-2 -17Q2 4 -12 4Q-24 3 -25 -14Z', HAIR, 2.4),
    line('M-22 2L-26 14', 3, '#9a3a2c'),
    form('M2 -6Q-8 12 6 13Q22 12 11 -6', '#d9805c', 2.2),
    form(shag(-2, -64, 15, 13, 9, 8), HAIR, 2.6),
    form(
      'M-42 -16C-48 -68 48 -68 45 -22Q2 -36 -42 -16Z',
      HAIR,
      3.2,
      times(4, (i) => line(`M${-26 + i * 17} -36L${-10 + i * 6} -52`, 1.8, '#77707a')),
    ),
    limb('M-13 -55H9', 5, 5, BAND),
    limb('M-40 -21Q2 -39 43 -27', 10, 10, BAND),
    coin(8, -32, 9),
  );

const chest = (): string =>
  group(
    line('M-30 -158Q-10 -146 6 -160', 3),
    line('M10 -160Q28 -146 46 -160', 3),
    line('M8 -112q6 7 12 -1', 3.4),
    line('M14 -146L44 -120', 3.4, '#9a3a2c'),
    rule('M19 -134l7 -8M27 -127l7 -8M34 -121l7 -8', 1.8, '#9a3a2c'),
    mirrored(
      form(
        'M-28 -230Q-34 -150 -58 -70H-110V-230Z',
        VEST,
        3.4,
        staggered(-88, -180, 3, 5, [16, 20], dot(0, 0, 2.4, GOLD)),
      ),
    ),
  );

const purse = (): string =>
  form('M-8 0C-36 16 -30 48 0 48S36 16 8 0L14 -10H-14Z', '#c9a868', 3) + limb('M-9 1H9', 3, 3, RED) + coin(0, 27, 10);

const body = (): string =>
  group(
    at(-4, 0, cape('#6a5a48')),
    heavyLegs('#3c4a66', '#d9cba4', (x) => boot(x - 4, 0, 0, '#38323a', 1.65)),
    barrelChest(TAN, chest()),
    limb('M-72 -88Q2 -66 76 -88', 19, 19, BAND),
    form('M14 -76Q0 -50 4 -28L18 -38L34 -30Q36 -56 26 -76Z', BAND, 3),
    ball(20, -77, 11, BAND, 3),
    weaponArm(TAN, at(110, -162, sabre(5), 1.8, 5)),
    at(-80, -104, purse(), 1, 6),
    restingArm(TAN, VEST),
    mirrored(
      at(
        -62,
        -202,
        form(
          shag(0, 0, 30, 17, 11, 10),
          '#a89c88',
          3,
          times(4, (i) => line(`M${-18 + i * 11} -4l-3 14`, 2)),
        ),
        1,
        -24,
      ),
    ),
    at(4, -240, onNeck(head()), 1.16, -3),
  );

export const banditChief: Figure = { head, body, scale: 0.99, portraitZoom: 0.9 };
