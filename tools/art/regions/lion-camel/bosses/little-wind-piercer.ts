import {
  at,
  ball,
  box,
  BRIGHT,
  flat,
  flip,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  oval,
  plaque,
  RED,
  rule,
  WHITE,
  WOOD,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { roundBell } from '../../../figures/parts/bell';
import { blush, eye, fang, mirrored, MOUTH, TONGUE } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { legs, tunic } from '../../../figures/parts/small-body';
import { tassel } from '../../../figures/parts/weapons';
import { hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const HIDE = '#78a8a0';
const COAT = '#c8682c';

const head = (): string =>
  group(
    mirrored(form('M-32 -12L-72 -28Q-66 10 -34 16Z', HIDE, 3, flat('M-40 -6L-60 -16Q-56 4 -40 8Z', '#e0a098'))),
    form('M-12 -34Q-20 -56 -6 -62Q-4 -54 2 -52Q4 -70 20 -70Q12 -54 16 -34Z', '#d8402c', 2.6),
    form('M-38 -6C-38 -46 40 -46 40 -6C44 26 24 38 2 38S-42 26 -38 -6Z', HIDE, 3.2),
    limb('M-37 -20Q2 -34 39 -20', 7, 7, BRIGHT),
    eye(-12, -4, 11, '#c8601c') + eye(20, -4, 10, '#c8601c'),
    blush(-26, 14) + blush(32, 13),
    form('M-16 16Q4 19 26 14Q22 36 5 35Q-12 35 -16 16Z', MOUTH, 2.4, flat(oval(5, 35, 12, 8), TONGUE)),
    fang(-6, 17, 8) + fang(17, 16, 8),
    limb('M6 7L16 9', 7, 4, HIDE),
  );

const banner = (): string =>
  limb('M0 0V-214', 4, 4, WOOD) +
  ball(0, -218, 6, BRIGHT) +
  form('M-2 -208H-64L-58 -190L-66 -174L-58 -158L-66 -140L-56 -128H-2Z', RED, 2.8, flat(box(-50, -198, 46, 60), WHITE)) +
  at(-27, -168, flip(character('令', 44, INK)));

const tag = (): string =>
  rule('M-18 -34L0 0L20 -34', 2.4, RED) +
  form(plaque(-17, 0, 34, 62, 6), BRIGHT, 2.6) +
  group([...'小钻风'].map((text, i) => at(0, 13 + i * 18, flip(character(text, 19, INK)))));

const body = (): string =>
  group(
    at(-62, -124, banner(), 1, -4),
    limb('M-44 -60Q-104 -40 -104 -84', 8, 4, HIDE) + at(-104, -82, tassel('#d8402c'), 1, 180),
    at(0, 0, legs('#4a4238'), 1.9),
    hinge('arm', [44, -166], limb('M44 -166Q76 -132 98 -156', 28, 22, COAT)),
    at(0, 0, tunic(COAT, WHITE, '#2c4858'), 1.9),
    hinge(
      'prop',
      [102, -158],
      at(
        104,
        -160,
        limb('M0 18V-24', 6, 6, WOOD) + form(box(-17, -78, 34, 58), '#a8583c', 3, flat(box(-4, -68, 8, 38), INK)),
        1,
        8,
      ),
      fist(102, -158, HIDE, 14),
      [-24, 0, 24].map((turn) => at(112, -226, line('M0 -22V-44', 5, GOLD), 1, turn + 6)),
    ),
    at(8, -158, tag()),
    at(-42, -82, roundBell(GOLD), 0.5),
    hinge('off', [-38, -168], limb('M-38 -168Q-88 -136 -66 -146', 28, 22, COAT), fist(-64, -148, HIDE, 14)),
    at(10, -232, onNeck(head()), 1.26, -5),
  );

export const littleWindPiercer: Figure = { head, body, scale: 0.98, portraitZoom: 0.9 };
