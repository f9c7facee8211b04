import { at, dot, flat, form, GOLD, group, INK, line, oval, rule } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { fang, MOUTH, TONGUE } from '../../../figures/parts/face';
import { mail } from '../../../figures/parts/patterns';
import { type Hide, serpent } from '../../../figures/parts/serpent';
import { asEye, hinge, onNeck } from '../../../figures/rig';
import { persimmon } from '../parts/growth';

const HIDE: Hide = { back: '#c43428', belly: '#f4cc88' };

/** The villagers take its eyes for a pair of lanterns. */
const lampEye = (x: number, y: number, r: number): string =>
  dot(x, y, r * 1.45, '#ffe890', 0.45) +
  form(
    oval(x, y, r),
    '#ffd84d',
    2.4,
    rule(oval(x, y, r * 0.6, r), 1, GOLD) + flat(oval(x + 2, y, r * 0.2, r * 0.8), INK),
  );

const head = (): string =>
  group(
    form('M-8 -32Q-8 -54 6 -64Q6 -46 16 -34Z', '#f09838', 2.6),
    form('M-20 4L56 4Q36 26 46 50L-10 40Z', MOUTH, 2.4),
    line('M6 32Q44 22 62 32L78 24', 6, TONGUE) + line('M60 31L76 42', 5, TONGUE),
    fang(22, 10, 22) + fang(48, 8, 24) + fang(38, 46, -12),
    form(
      'M-44 0C-46 -44 14 -46 36 -28Q66 -22 64 -2Q60 12 30 12Q0 10 -10 14Q0 42 48 44Q50 58 20 58C-20 58 -42 36 -44 0Z',
      HIDE.back,
      3.4,
      mail(-50, -4, 2, 4, '#6e1c1c') +
        rule('M-20 46Q8 62 50 52', 12, HIDE.belly) +
        dot(54, -10, 2.4) +
        dot(44, -7, 2.4),
    ),
    asEye(26, -26, 10, lampEye(26, -26, 10)) + asEye(-6, -16, 14, lampEye(-6, -16, 14)),
    line('M-26 -34Q-8 -34 10 -24', 6),
  );

const body = (): string =>
  group(
    hinge(
      'arm',
      [-60, -34, 0.4],
      serpent('M-60 -34C-126 -30 -128 -90 -116 -120Q-104 -150 -120 -186', [50, 40, 22, 3], HIDE),
    ),
    serpent('M134 -52C96 -16 -70 -16 -112 -52', [54, 58, 54], HIDE),
    serpent('M112 -102C76 -62 -54 -62 -92 -102', [52, 58, 52], HIDE),
    serpent('M-8 -276C-86 -240 -50 -196 -6 -176C40 -152 40 -120 10 -84', [52, 56, 62, 92, 64, 54], HIDE),
    at(84, -124, persimmon('#f0842c'), 0.62, 14),
    at(14, -270, onNeck(head()), 1.22, 4),
  );

export const redScaledPython: Figure = { head, body, scale: 0.98, portraitZoom: 0.84 };
