import {
  at,
  ball,
  box,
  cloud,
  flat,
  flip,
  form,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { hoodedEye, MOUTH, TONGUE } from '../../../figures/parts/face';
import { gownBodice, offeredSleeve } from '../../../figures/parts/lady';
import { boot } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import type { Robe } from '../../../figures/parts/robed-body';
import { hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';
import { leaf } from '../parts/growth';

const CANE = '#9cc060';
const DARK = '#3f7d48';
const ROBE: Robe = {
  cloth: '#e8ecd4',
  border: DARK,
  sash: '#2c3c58',
  pattern: () =>
    staggered(
      -70,
      -180,
      4,
      4,
      [44, 38],
      times(3, (i) => at(0, 0, line('M0 0Q10 -2 22 2', 6, DARK), 1, 40 + i * 40)),
    ),
};

const head = (): string =>
  group(
    [
      [-18, -150],
      [-14, -112],
      [20, -24],
      [16, -66],
      [22, 12],
    ].map(([x, turn]) => leaf(x, -48, turn, DARK, 1.15)),
    form('M-27 -44L27 -60Q22 -10 28 38H-28Q-22 -10 -27 -44Z', CANE, 3, line('M-16 -24V30', 4, WHITE, 0.4)),
    at(0, -52, form(oval(0, 0, 28, 8), '#f0ecc0', 2.4, flat(oval(0, 0, 20, 4), '#4a5a30')), 1, -16),
    limb('M-27 -28Q0 -23 27 -28', 3, 3, DARK),
    hoodedEye(-9, -4, 8.5, '#7ca048') + hoodedEye(16, -5, 8, '#7ca048'),
    leaf(-2, -15, -160, WHITE, 0.9) + leaf(9, -17, -28, WHITE, 0.9),
    form(oval(6, 24, 11, 10), MOUTH, 2.4, flat(oval(6, 31, 8, 5), TONGUE)),
    leaf(2, 11, 150, WHITE, 0.95) + leaf(10, 11, 30, WHITE, 0.95) + leaf(5, 36, 88, WHITE, 0.9),
  );

const stilt = (x: number): string =>
  limb(`M${x} -90V-12`, 15, 13, CANE) + limb(`M${x - 8} -50h16`, 3, 3, DARK) + boot(x, 0, 0, '#38323a', 1.2);

/** His one last poem, which reaches the ground. */
const poem = (): string =>
  form('M-20 0H22C30 50 12 90 24 138Q28 162 44 170H2Q-14 160 -18 138C-28 90 -12 50 -20 0Z', WHITE, 2.8) +
  group([...'又一首'].map((text, i) => at(2 - (i % 2), 32 + i * 38, flip(character(text, 32, INK))))) +
  flat(box(4, 140, 12, 12), RED) +
  limb('M-26 0H28', 6, 6, WOOD);

const body = (): string =>
  group(
    at(-88, -306, cloud(WHITE, '#7c94a8'), 0.55),
    stilt(-18) + stilt(24),
    offeredSleeve(ROBE),
    form(
      'M-28 -156H32L50 -76Q4 -62 -48 -76Z',
      ROBE.cloth,
      3.2,
      (ROBE.pattern?.() ?? '') + rule('M50 -76Q4 -62 -48 -76', 18, DARK),
    ),
    gownBodice(ROBE),
    hinge('prop', [90, -182, 0.4], at(106, -178, poem()), ball(90, -182, 10, CANE)),
    hinge(
      'off',
      [-34, -196],
      limb('M-34 -196Q-86 -176 -88 -216', 28, 22, ROBE.cloth),
      limb('M-86 -206L-93 -262', 4, 4, WOOD) +
        form('M-93 -260C-110 -270 -96 -284 -96 -298C-84 -284 -80 -266 -93 -260Z', INK, 2) +
        ball(-89, -228, 11, CANE),
    ),
    at(4, -252, onNeck(head()), 1.24, -5),
  );

export const cloudBrusher: Figure = { head, body, scale: 0.95, portraitZoom: 1.02 };
