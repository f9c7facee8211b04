// What the skills and pairings of those who join on the road are drawn with.
import {
  at,
  ball,
  BRIGHT,
  dot,
  flame,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  lotus,
  oval,
  random,
  RED,
  rule,
  times,
  WHITE,
  type Picture,
} from '../brush';
import {
  around,
  band,
  billows,
  DEEP,
  FIRE,
  GILT,
  leaf,
  piece,
  rock,
  SCARLET,
  specks,
  starburst,
  VENOM,
  WAVE,
  word,
} from './parts';

const staff = (): string =>
  group(
    limb('M0 0H300', 17, 26, SCARLET),
    limb('M2 0H36', 22, 23, BRIGHT),
    limb('M256 0H316', 32, 34, BRIGHT),
    [266, 300].map((x) => rule(`M${x} -16V16`, 2.4)),
    line('M50 -4L246 -7', 4, WHITE, 0.7),
  );

const sutra = (): string =>
  group(
    times(7, (i) =>
      at(
        (i - 3) * 28,
        Math.abs(i - 3) ** 2 * 1.6,
        form(
          i % 2 ? 'M-14 -38L14 -32V38L-14 32Z' : 'M-14 -32L14 -38V32L-14 38Z',
          i % 2 ? WHITE : '#f6e6b4',
          2,
          times(4, (j) => line(`M-6 ${-22 + j * 13}l12 -2`, 3.4, i === 6 ? RED : INK)),
        ),
      ),
    ),
    [-102, 102].map((x) => limb(`M${x} -22V50`, 7, 7, RED)),
  );

const roots = (): string =>
  group(
    limb('M-30 0C-96 -30 -84 -96 -50 -92Q-34 -86 -44 -70', 19, 3, '#a8743c'),
    limb('M30 0C96 -24 88 -84 56 -84Q40 -78 50 -62', 19, 3, '#a8743c'),
    limb('M-46 0C-30 -50 50 -30 44 -110Q40 -136 20 -128', 16, 3, '#d0a060'),
    limb('M46 0C30 -40 -44 -44 -30 -118Q-24 -138 -10 -142', 16, 3, '#d0a060'),
    at(-12, -142, leaf(), 0.7, -30),
    at(80, -52, leaf(), 0.7, -20),
    at(-80, -60, leaf(), 0.7, -160),
    [-52, 54, -18, 20].map((x) => at(x, 0, rock('#8a6238'), 0.8, x)),
  );

const rake = (): string =>
  group(
    limb('M0 -20L-170 -96', 10, 10, '#b8783c'),
    times(9, (i) => limb(`M${(i - 4) * 20} -14q6 26 -4 54`, 9, 2, WHITE)),
    limb('M-90 -18Q0 -26 90 -18', 20, 20, '#9fb0b2'),
    ball(0, -22, 11, BRIGHT),
  );

const wave = (): string =>
  group(
    form(
      'M-150 0C-80 -14 -70 -170 30 -172C90 -172 118 -126 100 -96C84 -126 34 -122 32 -76C32 -30 80 -8 130 0Q0 18 -150 0Z',
      WAVE,
      3.2,
      group(
        line('M-100 2C-44 -30 -50 -136 24 -148', 9, DEEP),
        line('M-56 6C-16 -30 -24 -104 20 -124', 8, WHITE),
        line('M-10 8Q12 -30 8 -80', 8, DEEP),
        line('M70 4Q26 -14 20 -50', 5, WHITE),
      ),
    ),
    billows(
      [
        [-22, -152, 15],
        [6, -168, 19],
        [104, -102, 13],
        [98, -128, 18],
        [74, -154, 21],
        [40, -168, 21],
      ],
      WHITE,
    ),
  );

const sandWall = (): string =>
  group(
    form(
      'M-50 0C-10 -60 -14 -170 -62 -232C20 -226 70 -130 52 0Q0 12 -50 0Z',
      '#ecc878',
      3,
      times(8, (i) => line(`M-50 ${-14 - i * 27}q30 -18 56 -4t56 -8`, 5, '#a8702c')) +
        at(10, -110, specks(50, 0, 110, '#fbf0d0')),
    ),
    times(22, () => dot(random(-72, -30), random(-230, -20), random(1.5, 3.5), '#a8702c')),
  );

const skull = (): string =>
  form(
    'M-15 4C-22 -20 22 -20 15 4L9 8V15H-9V8Z',
    WHITE,
    2,
    dot(-6, -1, 4) + dot(6, -1, 4) + rule('M-3 10v5M3 10v5', 1.4),
  );

const wheel = (): string =>
  group(
    around(9, () => at(0, -34, flame(FIRE), 0.74, -42)),
    dot(0, 0, 36, '#7e2016'),

    around(8, () => band('M0 0H34', 3.6, BRIGHT)),
    band(oval(0, 0, 37), 9, GILT),
    ball(0, 0, 10, GOLD),
  );

const woodenFish = (): string =>
  group(
    form(
      'M-46 10C-52 -44 30 -52 48 -6C54 30 10 40 -14 38Q-44 34 -46 10Z',
      '#c8502e',
      3,
      times(3, (i) => line(`M${-30 + i * 14} -26q12 12 0 26`, 3, BRIGHT)) + line('M50 8Q20 18 -6 12', 7),
    ),
    ball(26, -14, 6, BRIGHT),
    limb('M-56 -66L-4 -52', 4, 4, '#e0b878'),
    ball(0, -50, 10, WHITE),
  );

const sheaf = (): string =>
  group(
    times(5, (i) =>
      at(
        0,
        8,
        limb('M0 28V-20', 2, 2, BRIGHT) + form(oval(0, -32, 6, 15), GILT, 1.6, rule('M-5 -38l10 4M-5 -30l10 4', 1.2)),
        1,
        (i - 2) * 16,
      ),
    ),
    limb('M-7 8H7', 5, 5, RED),
  );

const cup = (): string =>
  form(
    'M-36 -30H36Q34 6 6 12V26L20 34H-20L-6 26V12Q-34 6 -36 -30Z',
    '#9fe4d8',
    2.6,
    line('M-24 -22Q-22 -4 -10 2', 5, WHITE) + rule('M8 -30L2 -16L12 -8L6 6', 1.8) + rule('M-36 -26H36', 4, BRIGHT),
  );

const target = (): string =>
  band(oval(0, 0, 50), 6, SCARLET) +
  band(oval(0, 0, 24), 4, WHITE) +
  around(4, () => form('M36 0L70 -9V9Z', SCARLET, 2));

export const PILGRIM_PICTURES: Picture[] = [
  piece('staff', 690, 50, staff),
  piece('sutra', 230, 120, sutra),
  piece('word_empty', 70, 70, () => word('空', 56, GILT)),
  piece('lotus_jade', 130, 130, () => at(0, 0, lotus('#bfe8b0'), 1.4)),
  piece('target', 150, 150, target),
  piece('roots', 230, 330, roots),
  piece('rake', 370, 220, rake),
  piece('wave', 310, 400, wave),
  piece('sand_wall', 160, 480, sandWall),
  piece('skull', 44, 40, skull),
  piece('wheel', 170, 170, wheel),
  piece('wooden_fish', 130, 150, woodenFish),
  piece('sheaf', 80, 90, sheaf),
  piece('cup', 84, 80, cup),
  piece(
    'venom_burst',
    220,
    220,
    () =>
      around(9, (i) => at(0, -30, flame(i % 2 ? VENOM : '#7ac143'), random(0.95, 1.2))) +
      starburst(9, 56, '#d8a8ec') +
      at(0, 0, skull(), 1.3),
  ),
];
