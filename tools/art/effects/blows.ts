// Weapons' trails, and marks that many effects share. Those in white take a tint.
import {
  at,
  BRIGHT,
  dot,
  flat,
  form,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  star,
  STEEL,
  times,
  WHITE,
  type Picture,
} from '../brush';
import { around, billows, GILT, piece, swash } from './parts';

export const BLOW_PICTURES: Picture[] = [
  piece(
    'cut',
    170,
    170,
    () =>
      form('M-66 -66C24 -76 86 -10 50 72C46 0 6 -44 -66 -66Z', WHITE, 2) +
      swash('M-50 -40C-4 -28 24 0 32 44', 4, WHITE),
  ),
  piece('swing', 170, 170, () =>
    times(3, (i) => at(-i * 13, i * 9, swash('M52 46C56 -20 10 -66 -56 -66', 17 - i * 5, WHITE), 1 - i * 0.16)),
  ),
  piece(
    'thrust',
    220,
    60,
    () =>
      form('M-104 0L26 -8L20 -20L76 0L20 20L26 8Z', WHITE, 2) +
      [-20, 20].map((y) => swash(`M0 ${y}H-70`, 3, WHITE)).join(''),
  ),
  piece('claws', 150, 150, () =>
    times(3, (i) => at((i - 1) * 22, (1 - i) * 12, swash('M-40 -50L-8 -14L-4 -2L34 52', 12, WHITE))),
  ),
  piece(
    'hoof',
    100,
    100,
    () =>
      limb('M-26 -26C40 -52 40 52 -26 26', 15, 15, WHITE) +
      group(
        [
          [-12, -28],
          [12, -21],
          [23, 0],
          [12, 21],
          [-12, 28],
        ].map(([x, y]) => dot(x, y, 2.2)),
      ),
  ),
  piece('arrow', 200, 44, () =>
    group(
      limb('M-88 0H-8', 3, 3, BRIGHT),
      form('M-94 -12H-74L-62 0L-74 12H-94L-85 0Z', WHITE, 2, rule('M-80 -12L-70 0L-80 12', 3, RED)),
      form('M-18 -11L14 0L-18 11L-12 0Z', STEEL, 2.2),
    ),
  ),
  piece(
    'ring',
    220,
    220,
    () => swash('M48 -80A94 94 0 1 1 20 -91', 9, WHITE) + swash('M-70 30A76 76 0 0 1 10 -75', 3, WHITE),
  ),
  piece(
    'ripple',
    220,
    80,
    () => swash('M40 -26A100 28 0 1 1 10 -28', 7, WHITE) + swash('M-50 6A58 14 0 0 0 56 2', 3, WHITE),
  ),
  piece('rays', 260, 260, () =>
    around(16, (i) => flat(`M20 0L${i % 2 ? 96 : 126} -9L${i % 2 ? 104 : 128} 0L${i % 2 ? 96 : 126} 9Z`, WHITE, 0.75)),
  ),
  piece('beam', 200, 44, () => flat('M0 -6L100 -20V20L0 6Z', WHITE, 0.55) + flat('M0 -3L100 -9V9L0 3Z', WHITE)),
  piece('streak', 140, 50, () =>
    times(3, (i) => swash(`M${56 - (i % 2) * 22} ${(i - 1) * 16}h-${100 - i * 8}`, 4, WHITE)),
  ),
  piece('rise', 60, 70, () => times(2, (i) => at(0, i * 22 - 10, form('M0 -18L24 4V16L0 -2L-24 16V4Z', WHITE, 2)))),
  piece('puff', 100, 80, () =>
    billows(
      [
        [-24, 8, 18],
        [24, 8, 19],
        [0, -8, 25],
      ],
      WHITE,
    ),
  ),
  piece(
    'bubble',
    44,
    44,
    () =>
      flat(oval(0, 0, 18), WHITE, 0.6) + rule(oval(0, 0, 18), 2, INK, 0.8) + line('M-11 -2Q-10 -11 -1 -12', 4, WHITE),
  ),
  piece('shard', 44, 44, () => form('M-16 -12L18 -17L4 18Z', WHITE, 2)),
  piece('crack', 240, 80, () =>
    group(
      [
        'M0 0L-30 8L-52 -2L-108 12',
        'M0 0L34 -8L58 4L110 -6',
        'M0 0L14 16L48 28',
        'M0 0L-18 -14L-56 -24',
        'M0 0L-14 18L-40 30',
      ].map((d) => line(d, 7)),
    ),
  ),
  piece('star', 44, 44, () =>
    form(
      star(5, 9, () => 19),
      GILT,
      2,
    ),
  ),
];
