import { at, ball, dot, flat, form, group, limb, line, oval, rule, times, WHITE, WOOD } from '../../brush';
import type { Figure } from '../../figures/figure';
import { blush } from '../../figures/parts/face';
import { sparkle } from '../../figures/parts/props';
import { brightEyes } from '../parts/faces';

const FROST = '#dff0f8';
const ICE = '#8cd0ec';
const DEEP = '#3f78b8';

const icicle = (x: number, y: number, length: number, turn: number): string =>
  at(
    x,
    y,
    form(
      `M-7 0L-8 ${-length * 0.6}L0 ${-length}L8 ${-length * 0.6}L7 0Z`,
      ICE,
      2.2,
      flat(`M0 0V${-length}H10V0Z`, WHITE, 0.55),
    ),
    1,
    turn,
  );

const head = (): string =>
  group(
    icicle(-16, -22, 26, -32),
    icicle(24, -22, 24, 30),
    icicle(4, -26, 34, 0),
    form(oval(5, 2, 35, 31), FROST, 3, flat('M-34 -10Q6 -22 44 -12V-34H-34Z', ICE, 0.7)),
    brightEyes(DEEP),
    sparkle(7, -19, 6),
    blush(-17, 15),
    form(oval(13, 17, 4, 4.6), '#8c4860', 1.8),
  );

const SEGMENTS = [
  [-68, -20, 15],
  [-48, -25, 21],
  [-22, -28, 24],
  [6, -29, 25],
  [22, -56, 24],
];

const segment = ([x, y, r]: number[]): string =>
  form(
    oval(x, y, r),
    FROST,
    2.8,
    flat(oval(x - r * 0.3, y - r, r * 1.1, r * 0.7), ICE, 0.8) + dot(x - 3, y + 2, r * 0.17, DEEP),
  );

const spool = (): string =>
  group(
    limb('M0 -26V26', 4, 4, WOOD),
    form(
      oval(0, 0, 13, 17),
      WHITE,
      2.4,
      times(5, (i) => rule(`M-14 ${-8 + i * 6}l28 -7`, 1.4, DEEP)),
    ),
  );

const body = (): string =>
  group(
    SEGMENTS.slice(0, 3).map(([x, y, r], i) => icicle(x - 3, y - r + 5, 18 + i * 5, -26 + i * 4)),
    SEGMENTS.slice(0, 4).map(([x]) => ball(x + 3, -6, 6, DEEP, 2.2)),
    SEGMENTS.map(segment),
    at(64, -48, spool(), 1, 14),
    [-58, -42].map((y) => limb(`M36 ${y}q8 5 16 1`, 7, 6, DEEP)),
    at(22, -96, head()),
    line('M36 -79Q72 -88 68 -62', 2.4, DEEP),
  );

export const iceSilkworm: Figure = { head, body, scale: 0.8, portraitZoom: 0.86 };
