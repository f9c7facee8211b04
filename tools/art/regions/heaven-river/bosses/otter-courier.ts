import { BRIGHT, GOLD, JADE, RED, WHITE } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, mirrored, roar, whiskers } from '../../../figures/parts/face';
import { fist, paw } from '../../../figures/parts/limbs';
import { hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const FUR = '#7c5438';
const CREAM = '#ecdcbc';
const LIVERY = '#2c4c74';

const head = (): string =>
  group(
    at(3, 0, mirrored(ball(-42, -18, 10, FUR))),
    form('M-44 0C-44 -48 50 -48 50 0Q52 38 4 38Q-46 38 -44 0Z', FUR, 3.2, flat('M-48 8Q4 -6 54 8V42H-48Z', CREAM)),
    eye(-15, -7, 9),
    eye(26, -7, 9),
    line('M-28 -16L-6 -23', 4),
    line('M39 -16L17 -23', 4),
    at(6, 20, roar(), 0.5),
    at(6, 0, mirrored(form(oval(-10, 15, 13, 9), WHITE, 2) + whiskers(-18, 11, 40))),
    form('M-4 3H16Q13 13 6 13Q-1 13 -4 3Z', '#38323a', 2),
    line('M4 -56Q-26 -84 -58 -60', 10, JADE),
    form(
      'M-40 -26Q-20 -36 -14 -52Q4 -64 22 -52Q28 -36 46 -26Q4 -36 -40 -26Z',
      LIVERY,
      2.6,
      flat(oval(4, -54, 22, 10), RED),
    ),
  );

const invitation = (x: number, y: number, scale: number, turn: number): string =>
  at(
    x,
    y,
    form(
      box(-22, -34, 44, 68),
      '#d83c30',
      2.6,
      rule(box(-17, -29, 34, 58), 1.6, BRIGHT) + flip(character('请', 30, BRIGHT)),
    ),
    scale,
    turn,
  );

const body = (): string =>
  group(
    limb('M-40 -84Q-90 -30 -130 -56', 44, 6, FUR),
    invitation(-104, -250, 0.55, -28),
    invitation(-116, -190, 0.45, 22),
    limb('M-24 -76L-44 -22', 40, 22, FUR),
    paw(-46, 0, FUR, 1.6),
    limb('M28 -80Q76 -76 66 -32', 40, 22, FUR),
    at(66, -12, paw(0, 0, FUR, 1.6), 1, -16),
    hinge('arm', [40, -192], limb('M40 -192Q86 -160 100 -200', 30, 22, FUR)),
    form(
      'M-42 -216H52C74 -160 84 -60 4 -56C-76 -60 -66 -160 -42 -216Z',
      FUR,
      4,
      flat(oval(12, -124, 38, 68), CREAM) +
        form('M-70 -220H-6L-14 -112H-80Z', LIVERY, 2.6) +
        form('M34 -220H84V-112H44Z', LIVERY, 2.6) +
        rule('M46 -214L-52 -110', 9, GOLD),
    ),
    [-58, -38].map((x, i) => invitation(x, -122, 0.5, i * 26 - 14)),
    form(
      'M-82 -120H-16L-18 -72Q-48 -62 -80 -72Z',
      '#b08850',
      3,
      rule('M-82 -104Q-48 -84 -16 -104', 2) + dot(-49, -94, 4.4, BRIGHT),
    ),
    hinge('off', [-42, -196], limb('M-42 -196Q-92 -166 -72 -138', 30, 22, FUR)),
    hinge('prop', [100, -204], invitation(104, -250, 1.15, 7), fist(100, -204, FUR, 15)),
    at(4, -242, onNeck(head()), 1.25, 4),
  );

export const otterCourier: Figure = { head, body, scale: 1, portraitZoom: 0.9 };
