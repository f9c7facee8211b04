import { BRIGHT, GOLD, PAPER, RED, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { mirrored, TONGUE } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { boot } from '../../../figures/parts/limbs';
import { arm, legs } from '../../../figures/parts/small-body';
import { character } from '../../../interface/calligraphy';

const WOOL = '#54423c';
const MUZZLE = '#d8c4b0';

const head = (): string =>
  group(
    at(2, 0, mirrored(limb('M-22 -20C-52 -20 -52 -40 -42 -54', 11, 2, PAPER))),
    form(shag(2, 4, 32, 32, 13, 8), WOOL),
    dot(-8, 4, 6, WHITE) + dot(-6, 5, 3.2) + dot(22, 4, 5.4, WHITE) + dot(24, 5, 3),
    form(
      'M-30 0C-34 -46 40 -46 36 0L28 -6L23 2L15 -6L8 6L0 -6L-8 2L-15 -6L-22 6Z',
      '#8a7060',
      2.2,
      times(4, (i) => line(`M${-10 + i * 9} -28l${i * 4 - 6} 18`, 1.6)),
    ),
    form(oval(11, 24, 22, 15), MUZZLE, 2.4, dot(3, 20, 2.8) + dot(21, 20, 2.8)),
    line('M0 31Q11 27 24 31', 2.2),
    form('M16 30h9q3 13 -4 13t-5 -13Z', TONGUE, 1.5),
  );

const oilJar = (): string =>
  group(
    form(
      'M-16 -34C-44 -22 -36 36 -18 40H18C36 36 44 -22 16 -34V-42H-16Z',
      '#b8763a',
      3,
      flat('M-18 -36H18V-22Q10 -10 6 -24Q0 -6 -6 -24Q-14 -14 -18 -26Z', BRIGHT) + flat('M0 -14L23 9L0 32L-23 9Z', RED),
    ),
    limb('M-18 -42H18', 4, 4, BRIGHT),
    at(0, 9, flip(character('油', 25, WHITE))),
  );

const body = (): string =>
  group(
    at(-48, -88, oilJar(), 1, -14),
    legs(WOOL, (x, y) => boot(x, y, 0, '#38323a', 0.9)),
    form(shag(4, -66, 30, 32, 12, 9), WOOL, 3, rule('M-18 -98Q4 -76 -22 -48', 6, RED)),
    arm(
      [26, -84],
      [50, -62],
      [62, -72],
      WOOL,
      MUZZLE,
      limb('M0 68V-34', 4, 4, WOOD) + form('M-13 -48H15Q14 -30 1 -30T-13 -48Z', GOLD, 2),
    ),
    arm([-12, -84], [-24, -56], [2, -66], WOOL, MUZZLE),
    at(14, -124, head(), 1, 4),
  );

export const yakOilPorter: Figure = { head, body, scale: 0.98 };
