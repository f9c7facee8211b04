import {
  at,
  box,
  BRIGHT,
  cloud,
  flat,
  form,
  GOLD,
  group,
  JADE,
  limb,
  line,
  oval,
  RED,
  rule,
  WHITE,
  WOOD,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, hoodedEye, humanFace, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { coin, staggered } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { polearm, tassel } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';

const FACE = '#e0a078';
const BEARD = '#c7452c';
const ROBE: Robe = {
  cloth: '#2f7a72',
  border: '#e8c878',
  sash: RED,
  pattern: () => staggered(-110, -200, 6, 6, [42, 32], rule('M0 0q6 -9 12 0t12 0', 2, '#8fd0c0')),
};

const head = (): string =>
  group(
    form(shag(2, 6, 40, 36, 13, 14), BEARD, 3),
    mirrored(form('M-20 -28Q-40 -34 -42 -56Q-56 -28 -30 -16Z', '#f0e2bc', 2.6)),
    humanFace(FACE),
    form('M-14 26Q6 20 28 26Q26 54 6 72Q-12 54 -14 26Z', BEARD, 2.6, line('M6 40V62', 2)),
    hoodedEye(-9, -4, 8.5, '#b87850'),
    eye(21, -5, 8, GOLD),
    line('M0 -12Q-14 -18 -28 -22', 7, BEARD),
    line('M12 -18Q24 -30 36 -20', 7, BEARD),
    form(
      'M-12 19Q8 24 28 16Q24 34 8 33Q-8 32 -12 19Z',
      WHITE,
      2.2,
      flat(box(10, 16, 8, 20), BRIGHT) + rule('M0 18V34M10 18V34M18 18V34', 1.2),
    ),
    form(oval(8, 10, 9, 7), '#d8805c', 2),
    form('M-18 -32L-24 -58L-8 -50L3 -68L14 -50L29 -58L23 -32Q2 -38 -18 -32Z', BRIGHT, 2.6),
    sparkle(3, -46, 9, RED),
  );

const hook = (): string =>
  group(
    limb('M0 0V-24C-22 -40 -14 -74 12 -72C34 -70 34 -44 20 -38', 11, 3, BRIGHT),
    at(0, 2, tassel(), 1.1),
    at(0, -2, cloud('#8fd0b0', JADE), 0.3),
  );

const pail = (): string =>
  group(
    limb('M-26 24C-26 -8 26 -8 26 24', 2, 2, WOOD),
    form(
      'M-30 24H30L24 72H-24Z',
      '#a87444',
      3,
      rule('M-14 24L-11 72M2 24V72M17 24L14 72', 1.4) + rule('M-30 38H30M-30 62H30', 4, '#4a4a54'),
    ),
    form(oval(0, 24, 30, 8), '#7fc8dc', 2.4),
    coin(0, 50, 11),
  );

const body = (): string =>
  group(
    raisedSleeve(ROBE),
    longRobe(ROBE),
    hinge('prop', [108, -168], at(108, 0, polearm(266, 7, '#5a2420', hook())), fist(108, -168, FACE, 15)),
    foldedSleeve(ROBE),
    along('off', at(-8, -138, pail()), fist(-8, -140, FACE, 14)),
    at(6, -246, onNeck(head()), 1.24, -3),
  );

export const immortalRuyi: Figure = { head, body, scale: 0.99, portraitZoom: 0.92 };
