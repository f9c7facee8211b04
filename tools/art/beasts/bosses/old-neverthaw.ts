import { at, flat, form, group, limb, line, oval, rule, times, WHITE } from '../../brush';
import type { Figure } from '../../figures/figure';
import { glare, mirrored } from '../../figures/parts/face';
import { fist } from '../../figures/parts/limbs';
import { billow } from '../parts/growth';
import { far } from '../parts/legs';

const ICE = '#c8ecf8';
const DEEP_ICE = '#5488b8';

type Look = Record<'robe' | 'skin', string>;

const PLAIN: Look = { robe: '#2c4470', skin: '#7ca8cc' };
const FROZEN: Look = { robe: '#b4dcec', skin: '#5c54a8' };

const crystal = (x: number, y: number, turn: number, scale: number, colour = ICE): string =>
  at(
    x,
    y,
    form('M-10 0L-14 -44L0 -66L14 -44L10 0Z', colour, 2.4, flat('M0 -66L2 0H16V-50Z', WHITE, 0.45)),
    scale,
    turn,
  );

const snowflake = (x: number, y: number, scale: number): string =>
  times(6, (i) => at(x, y, rule('M0 0V-14M-4 -12L0 -8L4 -12', 1.8, ICE), scale, i * 60));

const head = (look: Look): string =>
  group(
    mirrored(form(oval(-33, 4, 7, 14), look.skin, 2.4)),
    form(
      'M-30 -4C-46 -66 46 -66 30 -4L28 26H-28Z',
      look.skin,
      3,
      times(2, (i) => line(`M-16 ${-30 + i * 7}q16 -6 34 0`, 1.8)),
    ),
    form('M-28 -36C-20 -62 20 -62 28 -36Q22 -30 16 -39Q8 -30 2 -40Q-8 -32 -14 -40Q-22 -30 -28 -36Z', WHITE, 2.2),
    form(
      'M-31 8Q0 24 31 8L36 44L25 36L22 70L12 54L2 96L-9 54L-20 72L-24 36L-35 46Z',
      ICE,
      2.6,
      rule('M-20 26V66M2 36V90M22 26V64', 1.4, DEEP_ICE),
    ),
    at(2, 0, glare(WHITE, '#2c9cd8'), 0.7),
    at(
      2,
      0,
      mirrored(
        form('M-3 -5L-10 -16L-46 -24L-38 -14L-46 4L-32 -11Z', WHITE, 1.8) +
          form('M0 12Q-20 10 -27 36Q-12 24 0 21Z', WHITE, 1.8),
      ),
    ),
    line('M-8 31Q2 22 12 31', 3.6),
    form(oval(3, 9, 8, 7), '#d8707c', 2),
  );

const body = (look: Look): string =>
  group(
    [-1, 1].map((side) =>
      times(3, (i) => crystal(side * (40 + i * 9), -176 + i * 12, side * (14 + i * 24), 1.35 - i * 0.2, DEEP_ICE)),
    ),
    limb('M118 0V-220', 8, 10, DEEP_ICE),
    [-40, 40, 0].map((turn) => crystal(118, -216, turn, turn === 0 ? 1 : 0.6)),
    form(
      'M40 -180Q80 -160 108 -156L104 -84Q64 -84 44 -110Z',
      far(look.robe),
      3.6,
      rule('M106 -160L102 -80', 16, WHITE),
    ),
    fist(118, -138, look.skin, 16),
    form(
      'M-52 -196C-92 -150 -88 -70 -100 -10H86C74 -70 84 -150 50 -196Z',
      look.robe,
      4,
      rule('M22 -120L12 -10', 12, DEEP_ICE) +
        snowflake(-52, -52, 1.2) +
        snowflake(52, -62, 1.1) +
        snowflake(-16, -74, 0.8),
    ),
    form(billow(-2, -184, 68, 20, 14), WHITE, 3),
    form(
      'M-66 -168C-104 -140 -100 -84 -62 -72L-28 -78L-30 -128Q-50 -132 -48 -152',
      look.robe,
      3.6,
      rule('M-32 -132L-30 -72', 16, WHITE) + snowflake(-68, -110, 1.1),
    ),
    fist(-18, -108, look.skin, 15),
    [-92, -66, 52, 78].map((x, i) => crystal(x, -4, x / 4, 0.7 + (i % 2) * 0.2)),
    form(billow(-6, -10, 96, 6, 18), WHITE, 2.8, flat(oval(-6, 6, 110, 10), ICE)),
    at(10, -212, head(look), 1.35),
  );

export const oldNeverthaw: Figure = {
  head: () => head(PLAIN),
  body: () => body(PLAIN),
  scale: 0.8,
  portraitZoom: 0.94,
};

const NIGHT_ICE = '#4c3c8c';

const crown = (): string =>
  [-2, 2, -1, 1, 0]
    .map((i) => crystal(i * 11, -42, i * 17, 0.56 - Math.abs(i) * 0.08, i % 2 ? '#8ce8d0' : ICE))
    .join('');

export const oldEverfrost: Figure = {
  head: () => at(0, 8, head(FROZEN) + crown()),
  body: () =>
    group(
      times(11, (i) => crystal(4, -170, i * 24 - 120, i % 2 ? 1.75 : 2.2, i % 2 ? '#58c8b0' : NIGHT_ICE)),
      [-124, 112].map((x) => crystal(x, -2, x / 9, 1.3, NIGHT_ICE)),
      body(FROZEN),
      at(10, -212, crown(), 1.35),
    ),
  scale: 0.86,
  portraitZoom: 0.82,
};
