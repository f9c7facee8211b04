import { at, ball, BRIGHT, dot, flame, flat, form, group, limb, line, oval, RED, rule, WHITE } from '../../brush';
import type { Figure } from '../../figures/figure';
import { blush, whiskers } from '../../figures/parts/face';
import { sittingBody } from '../parts/bodies';
import { brightEyes, INNER_EAR, roundEar } from '../parts/faces';

const FUR = '#e0584a';
const PALE = '#fde6cc';
const CLOTH = '#e8f0f4';

const head = (): string =>
  group(
    roundEar(28, -28, 16, FUR),
    roundEar(-24, -26, 20, FUR),
    form('M14 20h12v13h-12Z', WHITE, 1.8, rule('M20 22v11', 1.2)),
    form(
      'M-30 2C-30 -34 28 -36 34 -4L46 8Q44 22 22 23Q8 33 -8 31C-22 29 -30 18 -30 2Z',
      FUR,
      3,
      flat('M-34 16Q0 6 14 10Q30 2 50 6V36H-34Z', PALE),
    ),
    brightEyes(BRIGHT),
    form(oval(44, 9, 6, 5), '#8c2c34', 1.8),
    blush(-16, 17),
    whiskers(16, 15, 20),
    form(
      'M-12 -24L-10 -38Q4 -44 20 -37L22 -25Q4 -30 -12 -24Z',
      CLOTH,
      2.2,
      rule('M-3 -26V-42M12 -27V-42', 2, '#4880b8'),
    ),
  );

/** Its washing, which is on fire and none the worse. */
const washing = (): string =>
  group(
    at(6, 8, flame(), 0.8),
    form(
      'M-18 0H20Q24 18 19 36Q8 30 0 36Q-10 30 -20 35Q-15 16 -18 0Z',
      CLOTH,
      2.4,
      rule('M-20 22Q0 18 22 23M-20 27Q0 23 22 28', 2, RED),
    ),
  );

const body = (): string =>
  group(
    at(-66, -76, flame(), 0.95),
    limb('M-34 -14C-72 -8 -58 -46 -66 -76', 8, 4, INNER_EAR),
    limb('M20 -62Q46 -54 72 -64', 12, 9, FUR),
    sittingBody({
      fur: FUR,
      belly: PALE,
      sock: INNER_EAR,
      markings: line('M-38 -30q14 -4 16 -22', 4, BRIGHT) + line('M-34 -16q18 -4 22 -22', 4, BRIGHT),
    }),
    at(58, -62, washing()),
    limb('M-6 -60Q10 -44 36 -58', 14, 10, FUR),
    [38, 76].map((x) => ball(x, -62, 6.5, INNER_EAR, 2.2)),
    at(0, -98, head()),
    dot(84, -96, 2.4, BRIGHT),
  );

export const fireRat: Figure = { head, body, scale: 0.78, portraitZoom: 0.86 };
