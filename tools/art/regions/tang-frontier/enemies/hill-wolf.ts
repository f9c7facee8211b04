import { BRIGHT, GOLD, RED, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb } from '../../../brush/strokes';
import { at, dot, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, fang, MOUTH, TONGUE } from '../../../figures/parts/face';
import { bushyTail } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
import { patch } from '../../../figures/parts/patterns';
import { pennant } from '../../../figures/parts/props';
import { arm, legs, tunic } from '../../../figures/parts/small-body';

const FUR = '#94806c';
const PALE = '#eadfc8';
const COAT = '#a8483a';

const ear = (): string => form('M-13 4Q-16 -18 -4 -36Q12 -20 14 2Z', FUR, 2.8, flat('M-6 0L-3 -23L7 0Z', '#d99a8c'));

const head = (): string =>
  group(
    at(14, -24, ear(), 0.9, 14),
    at(-18, -22, ear(), 1, -16),
    form('M-8 14L44 14Q38 36 20 36Q0 36 -8 14Z', MOUTH, 2.6),
    form('M18 22H32Q38 46 26 46Q16 44 18 22Z', TONGUE, 2, rule('M26 28V38', 1.2)),
    [12, 38].map((x) => fang(x, 18, 10)),
    form(
      'M-32 -14C-28 -40 24 -40 28 -8Q42 -4 54 -2Q58 16 42 20Q14 24 -2 14Q0 28 10 35Q-10 38 -22 28L-38 30L-33 19L-48 14L-37 5L-46 -4Z',
      FUR,
      3,
      flat('M-50 14Q-20 4 0 8Q30 10 60 4V44H-50Z', PALE),
    ),
    form(oval(52, -1, 8, 6), '#38323a', 2, dot(54, -3, 1.8, WHITE)),
    eye(-6, -7, 8, '#d9a22c'),
    eye(18, -10, 6.4, '#d9a22c'),
    limb('M-32 -18Q-4 -31 24 -25', 6, 6, COAT),
  );

const gong = (): string =>
  rule('M-7 20L0 0L7 20', 2, RED) +
  form(oval(0, 38, 22, 24), GOLD, 3, rule(oval(1, 38, 15, 17), 1.4, '#7a4a14')) +
  ball(2, 38, 7, BRIGHT, 1.8);

const body = (): string =>
  group(
    limb('M-22 -70L-44 -190', 2.4, 2.4, WOOD),
    at(-44, -190, pennant(BRIGHT, RED), 0.72, -10),
    at(-24, -42, bushyTail(FUR, PALE), 0.9, -14),
    legs(FUR, (x, y) => paw(x, y, FUR)),
    tunic(COAT, PALE, '#4a4238', patch(-18, -42, GOLD)),
    arm([22, -88], [40, -76], [58, -86], FUR, FUR, gong()),
    arm([-18, -88], [-36, -62], [-6, -66], FUR, FUR, limb('M-10 3L26 -6', 3, 3, WOOD) + ball(28, -7, 7, WHITE)),
    at(2, -128, head()),
  );

export const hillWolf: Figure = { head, body, scale: 0.98, portraitZoom: 0.92 };
