import { BRIGHT, JADE, PAPER, RED, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, MOUTH, TONGUE } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { coin } from '../../../figures/parts/patterns';
import { arm, legs } from '../../../figures/parts/small-body';
import { lionMuzzle, lionSkull, mane, tuftedTail } from '../parts/lion';

const FUR = '#e8c070';
const CURLS = '#4a9a8c';

const head = (): string =>
  at(
    0,
    0,
    group(
      at(0, 0, mane(CURLS, '#bfe4cc'), 0.88),
      lionSkull(FUR),
      form('M-14 22H22Q26 42 4 40Q-18 42 -14 22Z', MOUTH, 2.2, dot(4, 41, 9, TONGUE)),
      lionMuzzle(),
      eye(-16, -9, 9),
      eye(22, -9, 8.4),
      line('M-30 -20Q-18 -22 -8 -29', 4.4),
      line('M35 -20Q24 -22 14 -29', 4.4),
      form('M-28 0Q-40 16 -31 18Q-22 16 -28 0Z', '#9ad4ec', 1.4),
    ),
    0.86,
  );

const rattle = (): string =>
  group(
    limb('M0 10V-30', 3.4, 3.4, WOOD),
    rule('M-14 -44l-7 -12M14 -44l6 14', 1.6),
    ball(-21, -58, 3.6, BRIGHT, 1.4) + ball(20, -28, 3.6, BRIGHT, 1.4),
    form(oval(0, -44, 16), RED, 2.4, dot(0, -44, 11, PAPER) + dot(0, -44, 4, JADE)),
  );

const body = (): string =>
  group(
    at(-22, -42, tuftedTail(FUR, CURLS), 0.75),
    legs(FUR, (x, y) => paw(x, y, FUR)),
    form(oval(0, -62, 30, 33), FUR, 3, form('M2 -96L28 -64L2 -32L-24 -64Z', RED, 2) + coin(2, -58, 8)),
    arm([22, -76], [42, -60], [60, -72], FUR, FUR, at(0, 0, rattle(), 1, 10)),
    arm([-22, -76], [-46, -60], [-28, -50], FUR, FUR),
    at(0, -126, head()),
  );

export const lionGrandson: Figure = { head, body, scale: 1, portraitZoom: 1.05 };
