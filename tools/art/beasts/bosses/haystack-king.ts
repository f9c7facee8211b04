import {
  at,
  ball,
  BRIGHT,
  flat,
  form,
  group,
  limb,
  line,
  oval,
  random,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../../brush';
import type { Figure } from '../../figures/figure';
import { hoof, leafEar } from '../../figures/parts/beasts';
import { glare, mirrored } from '../../figures/parts/face';
import { shag } from '../../figures/parts/fur';
import { fist } from '../../figures/parts/limbs';
import { billow } from '../parts/growth';
import { far } from '../parts/legs';

const HORN = '#eadcbc';

type Look = Record<'hide' | 'hay', string>;

const PLAIN: Look = { hide: '#5a3c34', hay: '#c49434' };
const RIPE: Look = { hide: '#8c2c24', hay: '#f4cc48' };

const horn = (): string =>
  form(
    'M-20 -8C-62 -4 -74 -34 -56 -62C-54 -38 -42 -30 -18 -30Z',
    HORN,
    2.8,
    rule('M-36 -32l-4 24M-48 -38l-12 16', 1.6),
  );

const head = (look: Look): string =>
  group(
    mirrored(at(-28, 0, leafEar(look.hide), 0.8, -14) + horn()),
    form('M-32 -14C-32 -44 32 -44 32 -14L28 26H-28Z', look.hide, 3, flat('M-8 -40H8L4 10H-4Z', HORN, 0.8)),
    at(2, -4, glare('#fbe070', RED), 0.76),
    form(
      oval(4, 22, 31, 18),
      '#b48478',
      3,
      flat(oval(-8, 17, 4, 5) + oval(17, 17, 4, 5), '#3c2428') + line('M-18 32Q4 24 28 31', 2.8),
    ),
    limb('M-5 20C-14 46 22 46 14 20', 2.4, 2.4, BRIGHT),
    form(
      'M-22 -28L-30 -54L-16 -44L-13 -62L-4 -46L1 -68L7 -46L15 -62L17 -44L31 -54L22 -28Z',
      BRIGHT,
      2.4,
      rule('M-24 -33H24', 5, RED),
    ),
  );

const straws = (top: number): string =>
  times(46, (i) =>
    line(
      `M${(i - 23) * 4.6} ${top + random(0, 50)}l${(i - 23) * 0.5} ${random(22, 40)}`,
      2.4,
      i % 3 ? '#6c4818' : '#f4d878',
      0.8,
    ),
  );

const tier = (look: Look, y: number, rx: number, ry: number): string =>
  form(shag(-10, y, rx, ry, 26, 15), look.hay, 3.6, straws(y - 14));

const pitchfork = (): string =>
  limb('M0 0V-220', 8, 8, WOOD) +
  limb('M-22 -272V-238Q0 -206 22 -238V-272', 4, 4, '#9aa4a8') +
  limb('M0 -220V-282', 6, 2, '#9aa4a8') +
  line('M0 -214q-20 10 -16 36', 9, RED);

const body = (look: Look): string =>
  group(
    limb('M-96 -70Q-142 -66 -136 -112', 8, 6, look.hide),
    form(shag(-136, -122, 9, 13, 7, 7), look.hay),
    [-50, 36].map((x) => limb(`M${x} -60V-30`, 36, 32, look.hide) + hoof(x - 2, 0, 1.7)),
    limb('M50 -150Q84 -112 116 -136', 36, 26, far(look.hide)),
    tier(look, -92, 96, 42),
    tier(look, -134, 86, 42),
    limb('M-98 -112Q-10 -70 80 -112', 9, 9, RED),
    tier(look, -182, 70, 42),
    at(120, 0, pitchfork(), 1, 2),
    fist(122, -138, look.hide),
    limb('M-66 -152Q-84 -104 -44 -96', 32, 26, look.hide),
    form(shag(-66, -160, 24, 16, 10, 12), look.hay, 3.2),
    fist(-38, -96, look.hide, 20),
    at(18, -194, head(look), 1.42),
  );

export const haystackKing: Figure = {
  head: () => at(2, 6, head(PLAIN)),
  body: () => body(PLAIN),
  scale: 0.8,
  portraitZoom: 0.86,
};

/** An emperor's board, with its strings of beads. */
const mortarboard = (): string =>
  times(8, (i) => times(3, (bead) => ball(i * 10 - 35, -56 + bead * 7, 2.6, bead % 2 ? RED : '#7cc8a8', 1))) +
  form('M-46 -60L-36 -74H38L48 -60Z', '#2c2430', 2.4, rule('M-44 -62H46', 3, BRIGHT));

const earOfWheat = (): string =>
  limb('M0 0V-112', 3, 3, '#c49434') +
  times(5, (i) => mirrored(at(5, -112 - i * 9, form(oval(0, 0, 4.5, 9), '#fce488', 1.6), 1, 28)));

const riceBowl = (): string =>
  form(billow(0, -16, 26, 14, 9), WHITE, 2.2) +
  form('M-34 -12H34C32 22 -32 22 -34 -12Z', '#e8f0f4', 2.6, rule('M-34 -3H34', 6, '#35629a')) +
  rule('M8 -24L30 -58M15 -22L40 -52', 3, RED);

export const harvestEmperor: Figure = {
  head: () => at(2, 10, head(RIPE) + mortarboard()),
  body: () =>
    group(
      times(9, (i) => at(-6, -140, earOfWheat(), 1, i * 20 - 88)),
      form('M-70 -190C-130 -140 -124 -60 -128 -14H96L70 -190Z', '#4c2c64', 3.4, rule('M-128 -22H96', 9, BRIGHT)),
      body(RIPE),
      at(18, -194, mortarboard(), 1.42),
      at(-36, -112, riceBowl()),
    ),
  scale: 0.86,
  portraitZoom: 0.78,
};
