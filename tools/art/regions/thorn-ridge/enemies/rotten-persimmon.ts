import { at, dot, flat, form, group, limb, line, oval, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { fang, hoodedEye, MOUTH } from '../../../figures/parts/face';
import { persimmon } from '../parts/growth';

const PULP = '#c8601c';
const STINK = '#8aa03c';

const head = (): string =>
  group(
    at(0, 0, persimmon('#f0842c', flat(oval(-22, 8, 9, 11) + oval(22, -12, 6, 5), '#7a4a2c', 0.6)), 1.6),
    hoodedEye(-8, 0, 10, PULP, '#fbf0c0') + hoodedEye(24, 1, 8, PULP, '#fbf0c0'),
    line('M-18 12q10 7 20 0', 2),
    form('M-8 28Q0 14 10 20Q20 14 28 24Q10 34 -8 28Z', MOUTH, 2.2),
    fang(16, 19, 7),
    limb('M-40 -8Q-56 -10 -52 -24', 6, 6, '#e8e8b8') + dot(-53, -25, 1.4),
  );

const fly = (x: number, y: number): string =>
  at(x, y, form(oval(-4, -5, 4, 5), WHITE, 1) + form(oval(4, -5, 4, 5), WHITE, 1) + dot(0, 0, 4.4));

const body = (): string =>
  group(
    [
      [-34, -128],
      [0, -142],
      [36, -130],
    ].map(([x, y]) => line(`M${x} ${y}c-16 -14 16 -24 -2 -44`, 7, STINK, 0.85)),
    form(
      'M-66 0Q-76 -14 -46 -16Q-28 -22 -34 -48H38Q30 -22 50 -16Q78 -14 68 0Z',
      PULP,
      2.8,
      line('M-44 -8q14 -4 20 -16', 3, '#f8b060'),
    ),
    limb('M46 -66Q72 -64 70 -90', 8, 6, PULP),
    form('M60 -98C56 -118 84 -118 82 -98Q80 -78 76 -90Q66 -84 60 -98Z', PULP, 2.2),
    at(0, -78, head(), 1.22, -4),
    fly(-58, -148) + fly(62, -154),
  );

export const rottenPersimmon: Figure = { head, body, scale: 1, portraitZoom: 0.92 };
