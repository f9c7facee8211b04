import { JADE, RED, WHITE } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blossom } from '../../../figures/parts/dress';
import { blush, hoodedEye, mirrored } from '../../../figures/parts/face';
import { boot } from '../../../figures/parts/limbs';
import { hinge, onNeck } from '../../../figures/rig';

const GRUB = '#8cb848';
const BELLY = '#ece8a8';
const SEGMENTS = [
  [-112, -58, 18],
  [-92, -34, 26],
  [-54, -34, 32],
  [-8, -42, 40],
  [18, -88, 44],
  [14, -138, 44],
  [2, -184, 42],
] as const;

const head = (): string =>
  group(
    at(3, 0, mirrored(limb('M-16 -34Q-18 -62 -40 -62', 3.4, 2, '#3c5430') + ball(-42, -61, 7, '#e07830'))),
    form(oval(3, 0, 46, 40), GRUB, 3.2, flat(oval(8, 34, 40, 22), BELLY)),
    hoodedEye(-14, -4, 13, '#6c9438'),
    hoodedEye(25, -4, 12, '#6c9438'),
    line('M-30 -22Q-16 -32 -2 -22', 4),
    [2, 12].map((x) => form(box(x, 23, 9, 11), WHITE, 1.6)),
    line('M-16 16Q8 32 34 14', 3.4),
    blush(-28, 14),
    form('M-16 -34Q-14 -56 4 -56Q22 -56 22 -34Q4 -40 -16 -34Z', '#2c2a3c', 2.4),
    ball(4, -58, 4.4, RED, 1.6),
  );

const jadeVase = (): string =>
  form(
    'M-10 -74H10L6 -62Q6 -50 18 -42C32 -26 16 -4 12 0H-12C-16 -4 -32 -26 -18 -42Q-6 -50 -6 -62Z',
    '#e4f0e0',
    2.6,
    rule('M-24 -36H24M-20 -10H20', 2.4, JADE) + blossom(0, -23, 9, JADE),
  );

/** Each hand points at somebody else. */
const pointer = (x: number, y: number, turn: number): string =>
  at(
    x,
    y,
    limb('M0 0Q26 12 48 0', 13, 10, '#6c9438') + limb('M54 -4L74 -9', 5, 4, WHITE) + ball(53, 0, 10, WHITE),
    1,
    turn,
  );

const body = (): string =>
  group(
    hinge('arm', [30, -186], limb('M30 -186Q76 -164 96 -196', 13, 10, '#6c9438')),
    pointer(50, -140, -4),
    pointer(52, -92, 16),
    [-92, -58, -20, 12].map((x) => boot(x, 0, 0, '#7a2a24', 0.9)),
    SEGMENTS.map(([x, y, r]) =>
      form(
        oval(x, y - 6, r, r * 0.86),
        GRUB,
        3.4,
        flat(oval(x + r * 0.6, y + r * 0.2, r * 0.6, r), BELLY) + dot(x - r * 0.4, y - r * 0.4, r * 0.18, '#e07830'),
      ),
    ),
    flip(pointer(28, -186, -26) + pointer(20, -144, -8) + pointer(16, -100, -4)),
    hinge('prop', [98, -200], at(100, -204, jadeVase(), 1.15, 6), ball(98, -200, 10, WHITE)),
    limb('M-30 -206Q6 -186 40 -206', 13, 13, RED),
    at(4, -254, onNeck(head()), 1.26, -7),
  );

export const wilyWorm: Figure = { head, body, scale: 0.99, portraitZoom: 0.92 };
