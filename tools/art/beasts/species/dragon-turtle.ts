import { at, BRIGHT, dot, flat, form, GOLD, group, limb, line, oval, RED, rule, times, WHITE } from '../../brush';
import type { Figure } from '../../figures/figure';
import { fang } from '../../figures/parts/face';
import { staggered } from '../../figures/parts/patterns';
import { MOUNT_SCALE, saddle } from '../parts/bodies';
import { antler, brightEye } from '../parts/faces';
import { billow, curl } from '../parts/growth';
import { far, stubbyLeg } from '../parts/legs';

const BRONZE = '#d8a444';
const SHELL = '#3c6450';
const MANE = '#cc4830';
const STONE = '#a8acac';

const head = (): string =>
  group(
    form(billow(-10, 6, 25, 27, 8), MANE, 2.6),
    antler(14, -20, 14, far(WHITE)),
    antler(-6, -20, -8, WHITE),
    [22, 38].map((x) => fang(x, 20, 9)),
    form(
      'M-24 0C-24 -32 24 -32 30 -8Q52 -14 52 6Q52 22 30 22Q20 34 -2 31C-18 28 -24 16 -24 0Z',
      BRONZE,
      3,
      flat('M-26 22Q14 20 54 12V36H-26Z', '#f6e4b0'),
    ),
    dot(44, -1, 2.4),
    brightEye(0, -2, 7, RED),
    brightEye(23, -8, 4.6, RED),
    form('M10 -12Q-4 -24 -18 -10Q-4 -14 9 -7Z', WHITE, 1.7),
    line('M2 16Q22 24 50 14', 2.8),
    line('M38 8C56 14 50 34 64 34', 2.4, MANE),
  );

const stele = (): string =>
  group(
    form(
      'M-18 0V-62H18V0Z',
      STONE,
      2.8,
      times(8, (i) => rule(`M${i % 2 ? 3 : -11} ${-52 + Math.floor(i / 2) * 11}h8m-4 -3v7`, 1.6, '#4c5054')),
    ),
    form('M-22 -60C-26 -88 26 -88 22 -60Z', STONE, 2.8, curl(0, -68, GOLD, 0.9)),
  );

const body = (): string =>
  group(
    form('M-66 -42Q-92 -40 -100 -62Q-104 -24 -62 -22Z', BRONZE, 2.6),
    at(-52, -66, stele(), 1, -10),
    [-26, 44].map((x) => at(x, 0, stubbyLeg(0, far(BRONZE)), 1.1)),
    limb('M36 -40Q60 -46 60 -74', 32, 28, BRONZE),
    [-54, 18].map((x) => at(x, 0, stubbyLeg(0, BRONZE), 1.25)),
    form(
      'M-76 -36C-72 -108 46 -108 52 -38Q-12 -20 -76 -36Z',
      SHELL,
      3,
      staggered(-80, -76, 6, 3, [26, 20], form(oval(0, 0, 13, 12), SHELL, 1.2, curl(0, 2, BRIGHT, 0.6))),
    ),
    times(8, (i) => form(oval(-70 + i * 16.6, -34 + 6 * Math.sin((i / 7) * Math.PI), 10, 7), BRIGHT, 2.2)),
    saddle(),
    at(64, -94, head()),
  );

export const dragonTurtle: Figure = { head, body, scale: MOUNT_SCALE, portraitZoom: 0.74 };
