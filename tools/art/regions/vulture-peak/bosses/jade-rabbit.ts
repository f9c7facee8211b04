import { BRIGHT, RED, WHITE } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blush, eye, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { longRobe, type Robe } from '../../../figures/parts/robed-body';
import { tassel } from '../../../figures/parts/weapons';
import { hinge, onNeck } from '../../../figures/rig';

const PINK = '#f4b0b8';
const NEPHRITE = '#a4dcc0';
const ROBE: Robe = {
  cloth: '#3c9a84',
  border: BRIGHT,
  sash: '#d8507a',
  pattern: () => staggered(-110, -190, 6, 5, [42, 38], flat('M2 -8A8 8 0 1 0 8 4A7 7 0 0 1 2 -8Z', '#fbe9a0')),
};

const head = (): string =>
  group(
    form(
      'M6 -30C0 -60 8 -88 22 -90C38 -82 32 -52 24 -28Z',
      WHITE,
      2.8,
      flat('M14 -36Q12 -64 21 -79Q27 -60 19 -36Z', PINK),
    ),
    form('M-26 -26C-38 -50 -34 -76 -20 -80C-6 -72 -2 -50 -6 -30Z', WHITE, 2.8, flat(oval(-19, -48, 5, 18), PINK)),
    form('M-14 -78C-30 -90 -58 -72 -60 -54C-42 -54 -26 -62 -14 -78Z', WHITE, 2.6),
    form('M-36 -8C-36 -46 38 -46 38 -8C56 22 28 38 4 38C-24 38 -52 22 -36 -8Z', WHITE, 3),
    eye(-13, -2, 8.6, '#dc3c4c'),
    eye(21, -2, 8, '#dc3c4c'),
    line('M-30 -18Q-16 -16 -2 -6', 5),
    line('M36 -18Q24 -16 11 -6', 5),
    form(box(-1, 21, 14, 12), WHITE, 1.6, rule('M6 21v12', 1.2)),
    at(6, 0, mirrored(line('M0 14Q-4 26 -17 18', 2.6))),
    form('M1 9H11L6 15Z', PINK, 1.4),
    blush(-26, 15),
    blush(34, 14),
    form('M-22 -28L-18 -42L-8 -35L2 -50L12 -35L22 -42L26 -28Q2 -34 -22 -28Z', BRIGHT, 2, dot(2, -37, 3.6, ROBE.sash)),
  );

const pestle = (): string =>
  form(
    'M-8 30L-15 62Q0 74 15 62L8 30V-24L25 -116Q0 -146 -25 -116L-8 -24Z',
    NEPHRITE,
    3.2,
    line('M10 -112L3 -44', 5, WHITE) + rule('M-14 -36H14', 6, BRIGHT),
  );

const embroideredBall = (): string =>
  rule('M0 0V26', 2, RED) +
  at(0, 62, tassel(BRIGHT), 0.8) +
  form(oval(0, 44, 21), RED, 2.6, rule(oval(0, 44, 9, 21) + oval(0, 44, 21, 9), 2, BRIGHT));

const body = (): string =>
  group(
    form(shag(-78, -52, 20, 20, 10, 6), WHITE, 2.8),
    at(0, 0, longRobe(ROBE), 0.9),
    // Her sleeves are rolled up.
    form(oval(72, -164, 22, 19), WHITE, 3),
    hinge('arm', [76, -156], limb('M76 -156Q92 -140 108 -164', 32, 26, WHITE)),
    hinge('prop', [110, -170], at(110, -170, pestle(), 1.05, 5), fist(110, -170, WHITE)),
    hinge(
      'off',
      [-56, -176],
      limb('M-56 -176Q-108 -160 -100 -134', 36, 30, WHITE),
      at(-100, -124, embroideredBall()),
      at(-100, -124, fist(0, 0, WHITE), 1, 80),
    ),
    mirrored(limb('M-50 -180L-62 -174', 38, 40, ROBE.cloth) + limb('M-76 -192L-60 -154', 7, 7, BRIGHT)),
    at(2, -224, onNeck(head()), 1.28, -2),
  );

export const jadeRabbit: Figure = { head, body, scale: 1, portraitZoom: 0.92 };
