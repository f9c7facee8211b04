import { JADE, WHITE, WOOD } from '../../../brush/palette';
import { random } from '../../../brush/random';
import { box, oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blush, eye } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
import { arm } from '../../../figures/parts/small-body';

const CAP = '#8a4a80';
const STALK = '#f3e6c8';
const SPORE = '#c8d860';

const CAP_SPOTS = [
  [-40, -30, 9],
  [-14, -50, 11],
  [22, -44, 8],
  [44, -26, 9],
  [0, -25, 6],
] as const;

const cap = (colour: string): string =>
  form(
    oval(0, -12, 56, 12),
    '#d9b890',
    2.4,
    times(11, (i) => rule(`M0 -22L${-65 + i * 13} 2`, 1.2, WOOD)),
  ) +
  form(
    'M-62 -12C-62 -78 62 -78 62 -12Q0 -26 -62 -12Z',
    colour,
    3.2,
    group(CAP_SPOTS.map(([x, y, r]) => flat(oval(x, y, r, r * 0.75), WHITE))),
  );

const head = (): string =>
  group(
    cap(CAP),
    form(
      'M-26 -12Q0 -18 28 -12C40 10 46 58 2 58C-42 58 -38 10 -26 -12Z',
      STALK,
      3,
      flat(box(-40, -20, 80, 15), WOOD, 0.25),
    ),
    eye(-8, 11, 7.4, CAP),
    eye(21, 11, 6.6, CAP),
    line('M-19 -3Q-8 -2 2 5', 5),
    line('M31 -3Q22 -2 13 5', 4.6),
    line('M0 31Q8 22 17 31', 3.6),
    blush(-18, 25),
    blush(28, 24),
  );

const puffball = (): string =>
  group(
    limb('M-4 22L8 -36', 3, 3, STALK),
    form(shag(10, -48, 14, 14, 11, 5), SPORE, 2.2, dot(6, -52, 2.4, JADE) + dot(15, -45, 2, JADE)),
    times(6, (i) => dot(random(0, 22), -72 - i * 7, 4.4 - i * 0.5, '#8fa83c', 0.8)),
  );

const body = (): string =>
  group(
    limb('M-14 -32L-18 -12', 13, 11, STALK),
    limb('M16 -32L20 -12', 13, 11, STALK),
    paw(-20, 0, '#a07c50', 0.9),
    paw(18, 0, '#a07c50', 0.9),
    times(7, (i) =>
      at(-30 + i * 11, -44, form('M0 0Q-11 12 0 26Q11 12 0 0Z', i % 2 ? JADE : '#6fa562', 1.8), 1, 27 - i * 9),
    ),
    arm([34, -66], [50, -52], [62, -58], STALK, STALK, puffball()),
    arm([-32, -66], [-60, -56], [-44, -44], STALK, STALK),
    at(-34, -160, form(box(-14, -12, 28, 50), STALK, 5) + cap('#e0703c'), 0.32, -26),
    at(-2, -98, head(), 1.12, -4),
  );

export const mushroomSprite: Figure = { head, body, scale: 1, portraitZoom: 0.92 };
