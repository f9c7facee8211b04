import {
  at,
  box,
  BRIGHT,
  cloud,
  dot,
  flat,
  flip,
  form,
  GOLD,
  group,
  limb,
  line,
  oval,
  RED,
  rule,
  WHITE,
  WOOD,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, MOUTH, TONGUE, whiskers } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist, paw } from '../../../figures/parts/limbs';
import { patch } from '../../../figures/parts/patterns';
import { pennant } from '../../../figures/parts/props';
import { tunic } from '../../../figures/parts/small-body';
import { hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const FUR = '#d0a060';
const PALE = '#f8ecd0';
const COAT = '#3c6c94';

const head = (): string =>
  group(
    limb('M-16 -26Q-50 -64 -72 -40', 18, 10, FUR) + limb('M8 -28Q-8 -76 -40 -70', 18, 10, FUR),
    form(
      'M-36 -4C-36 -44 30 -44 36 -10Q54 -2 50 12Q44 40 4 40Q-24 40 -34 24L-46 22L-38 12Z',
      FUR,
      3.2,
      flat(oval(22, 24, 40, 22), PALE),
    ),
    eye(-6, -6, 11) + eye(24, -9, 9),
    line('M-20 -20L-2 -27', 4) + line('M34 -22L18 -27', 4),
    form('M4 18Q22 22 40 16Q36 38 20 37Q6 36 4 18Z', MOUTH, 2.4, flat(oval(20, 37, 11, 7), TONGUE)),
    form(box(16, 19, 14, 10), WHITE, 1.4, rule('M23 19V29', 1.2)),
    form(oval(42, 5, 8, 6), '#d8706a', 2),
    whiskers(-4, 14, 34),
    form('M-44 -14Q-56 -6 -52 0Q-44 2 -44 -14Z', '#9fd8e8', 1.4),
  );

const letter = (): string =>
  form(box(-22, -78, 44, 76), PALE, 2.8, flat(box(-15, -72, 30, 64), RED)) +
  at(0, -55, flip(character('战', 27, WHITE))) +
  at(0, -26, flip(character('书', 27, WHITE)));

const body = (): string =>
  group(
    limb('M-34 -130L-76 -334', 4, 4, WOOD),
    at(-76, -334, pennant('#f0d040', RED), 1.05, -6),
    at(-86, -22, cloud('#e4d4b0'), 0.55),
    form(shag(-52, -116, 15, 15, 8, 6), PALE, 2.6),
    limb('M-14 -104Q-34 -52 -80 -72', 40, 22, '#4a4238'),
    at(-104, -76, paw(0, 0, FUR, 1.7), 1, 84),
    limb('M12 -104Q70 -96 52 -26', 40, 22, '#4a4238'),
    paw(52, 0, FUR, 1.8),
    hinge('arm', [44, -190], limb('M44 -190Q78 -160 100 -184', 28, 20, COAT)),
    at(8, -36, tunic(COAT, PALE, RED, patch(-16, -44, GOLD)), 1.8, 0),
    hinge('prop', [102, -184], at(106, -184, letter(), 1, 8), fist(102, -184, FUR, 14)),
    hinge(
      'off',
      [-26, -194],
      limb('M-26 -194Q-78 -186 -74 -156', 28, 20, COAT),
      form(oval(-76, -122, 28), GOLD, 3, rule(oval(-76, -122, 19), 1.6, '#7a4a14') + dot(-76, -122, 8, BRIGHT)),
      fist(-74, -154, FUR, 14),
    ),
    at(18, -244, onNeck(head()), 1.2, 4),
  );

export const comeAndGo: Figure = { head, body, scale: 0.99, portraitZoom: 0.9 };
