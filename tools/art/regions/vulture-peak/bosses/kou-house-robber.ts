import { BRIGHT, GOLD, INK, PAPER, RED, STEEL, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { boot, fist } from '../../../figures/parts/limbs';
import { heavyLegs, weaponArm } from '../../../figures/parts/warlord-body';
import { sabre } from '../../../figures/parts/weapons';
import { hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const SALLOW = '#e0b488';
const NIGHT = '#34384c';
const STRAW = '#b89850';

const head = (): string =>
  group(
    form(
      'M-38 -14C-38 -54 40 -54 40 -14Q48 44 4 46Q-44 44 -38 -14Z',
      SALLOW,
      3.2,
      flat(oval(4, 36, 44, 22), NIGHT, 0.3) + flat('M-44 -18H46V6Q20 12 5 4Q-14 12 -44 6Z', INK),
    ),
    hoodedEye(-14, -5, 8.4, NIGHT),
    hoodedEye(22, -5, 7.6, NIGHT),
    form(
      'M-18 22Q8 32 32 17Q26 40 6 39Q-12 38 -18 22Z',
      WHITE,
      2.2,
      flat(box(12, 20, 8, 22), BRIGHT) + times(5, (i) => rule(`M${-12 + i * 8} 20v22`, 1.2)),
    ),
    form('M1 2Q-6 18 7 19Q20 16 10 2', '#d09468', 2),
    dot(-26, 18, 2.6),
    line('M-26 18q-10 0 -12 10', 1.4),
    form(
      'M-68 -14Q-56 -52 0 -58Q58 -52 70 -18Q0 -30 -68 -14Z',
      '#5a5048',
      3,
      times(7, (i) => rule(`M0 -58L${i * 21 - 62} -14`, 1.4, STRAW)),
    ),
    form('M-8 -56L1 -70L10 -56Z', STRAW, 2),
  );

const ingot = (x: number, y: number): string =>
  at(x, y, ball(0, -7, 7, STEEL, 1.8) + form('M-17 -10Q0 0 17 -10Q12 8 0 8T-17 -10Z', WHITE, 2));

const strongbox = (): string =>
  group(
    ingot(-20, -32),
    ingot(18, -32),
    ingot(-2, -44),
    form(box(-42, -28, 84, 58), RED, 3.2, rule(box(-42, -28, 84, 58), 10, GOLD) + dot(0, 1, 19, BRIGHT)),
    at(0, 1, flip(character('寇', 30, INK))),
  );

const raincoat = (y: number, rx: number): string =>
  form(
    shag(0, y, rx, 44, 20, 16),
    STRAW,
    3,
    times(17, (i) => line(`M${(i - 8) * 8} ${y - 20}l${(i - 8) * 3.4} 66`, 1.8, WOOD)),
  );

const body = (): string =>
  group(
    heavyLegs(NIGHT, PAPER, (x) => boot(x - 4, 0, 0, NIGHT, 1.7)),
    raincoat(-118, 74),
    weaponArm(NIGHT, at(112, -162, sabre(), 1.5, 4), SALLOW),
    raincoat(-188, 76),
    hinge(
      'off',
      [-88, -176, 0.5],
      at(-58, -124, strongbox(), 1.05, -8),
      limb('M-88 -176Q-134 -130 -96 -94', 30, 26, NIGHT),
      fist(-88, -88, SALLOW),
    ),
    at(8, -244, onNeck(head()), 1.22, 5),
    [
      [-108, -262],
      [-88, -318],
      [-122, -306],
    ].map(([x, y]) => line(`M${x} ${y}l-6 24`, 4, '#6a9ac4')),
  );

export const kouHouseRobber: Figure = { head, body, scale: 0.99, portraitZoom: 0.86 };
