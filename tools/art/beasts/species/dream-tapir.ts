import { at, BRIGHT, dot, flat, form, group, limb, line, oval, times, WHITE } from '../../brush';
import type { Figure } from '../../figures/figure';
import { blush, hoodedEye } from '../../figures/parts/face';
import { sparkle } from '../../figures/parts/props';
import { cubBody } from '../parts/bodies';
import { roundEar } from '../parts/faces';
import { billow, curl } from '../parts/growth';

const DUSK = '#6e5a9c';
const MILK = '#f4ecf4';
const DREAM = '#f8c8dc';
const CAP = '#4f9a68';

const head = (): string =>
  group(
    roundEar(-28, -18, 11, MILK),
    form('M-30 0C-30 -36 30 -38 36 -6C38 26 20 32 0 31C-20 30 -30 20 -30 0Z', DUSK),
    form(
      'M12 8C26 0 42 10 50 2Q52 -4 50 -10L62 -12C70 14 44 32 18 26',
      DUSK,
      2.8,
      line('M36 8q4 8 0 18', 1.8) + line('M48 4q6 5 6 14', 1.8),
    ),
    form(oval(56, -11, 7, 4), DREAM, 2),
    hoodedEye(-6, 1, 8, DUSK),
    hoodedEye(23, -4, 6.4, DUSK),
    blush(-15, 17),
    line('M0 21Q8 27 17 24', 2.4),
    form(
      'M-22 -22C-24 -40 -34 -44 -46 -38C-36 -66 20 -62 28 -24Z',
      CAP,
      2.6,
      times(3, (i) => dot(-16 + i * 14, -44 + i * 4, 2.6, BRIGHT)),
    ),
    limb('M-24 -22Q2 -32 29 -22', 7, 7, WHITE),
    form(oval(-47, -34, 7), WHITE, 2.2),
  );

const body = (): string =>
  group(
    limb('M-54 -54Q-66 -54 -66 -42', 7, 4, MILK),
    at(
      0,
      0,
      cubBody({
        fur: DUSK,
        belly: DUSK,
        markings:
          flat('M-60 -90H2Q-10 -56 0 -34Q-30 -26 -60 -38Z', MILK) +
          sparkle(-30, -52, 9, BRIGHT) +
          sparkle(-14, -62, 5, BRIGHT),
      }),
      1.14,
    ),
    at(36, -78, head()),
    form(oval(94, -102, 4), DREAM, 1.8),
    form(billow(90, -130, 15, 10, 6), DREAM, 2.2, curl(90, -128, WHITE, 0.8)),
  );

export const dreamTapir: Figure = { head, body: () => at(-14, 0, body()), scale: 0.8, portraitZoom: 0.8 };
