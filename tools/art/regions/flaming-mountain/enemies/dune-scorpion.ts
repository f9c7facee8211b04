import { at, ball, BRIGHT, form, group, limb, line, oval, RED, times } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { fang, hoodedEye } from '../../../figures/parts/face';
import { segments, sting } from '../../../figures/parts/sting';

const SHELL = '#d8a040';
const SCARF = '#2f7d8a';

const head = (): string =>
  group(
    form('M-38 4C-42 -40 40 -42 40 2C42 26 22 34 2 34S-38 28 -38 4Z', SHELL, 3),
    hoodedEye(-8, 0, 10, '#a86c28'),
    hoodedEye(22, -1, 8.5, '#a86c28'),
    fang(2, 21, 9) + fang(20, 20, 9),
    line('M-12 16Q10 28 32 14', 3.2),
    form(
      'M-40 -8C-48 -52 42 -56 41 -12Q2 -24 -40 -8Z',
      SCARF,
      2.8,
      line('M-34 -18Q-6 -40 24 -38', 2) + line('M-8 -18Q14 -30 36 -24', 2),
    ),
    ball(10, -26, 5, BRIGHT, 1.8),
  );

const pincer = (x: number, y: number, turn: number): string =>
  at(x, y, form('M-12 0C-14 -26 18 -28 32 -8L12 -6L10 2L30 6C18 24 -12 20 -12 0Z', '#c8702c', 2.8), 1, turn);

const body = (): string =>
  group(
    segments(
      [
        [-42, -52],
        [-58, -72],
        [-66, -96],
        [-66, -120],
        [-58, -143],
        [-42, -160],
      ],
      17,
      12,
      SHELL,
    ),
    at(-20, -170, sting(RED), 0.85, -6),
    [-34, -14, 8].map((x) => limb(`M${x} -40L${x - 22} -28L${x - 26} -3`, 7, 2, '#a86c28')),
    [10, 26].map((x) => limb(`M${x} -40L${x + 20} -26L${x + 22} -3`, 7, 2, '#a86c28')),
    form(
      oval(-4, -48, 44, 23),
      SHELL,
      3,
      times(4, (i) => line(`M${-32 + i * 16} -72q-9 22 0 48`, 2.4)),
    ),
    limb('M30 -62Q56 -60 62 -84', 10, 8, SHELL),
    pincer(64, -92, -70),
    at(8, -88, head(), 0.92),
    limb('M-8 -50Q4 -34 26 -44', 10, 8, SHELL),
    pincer(36, -46, -10),
  );

export const duneScorpion: Figure = { head, body, scale: 0.99 };
