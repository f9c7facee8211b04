import { BRIGHT, RED, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, MOUTH, TONGUE } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { legs } from '../../../figures/parts/small-body';
import { character } from '../../../interface/calligraphy';

const RIND = '#a8b850';
const VINE = '#4c8444';

const head = (): string =>
  group(
    line('M4 -44C-10 -66 -36 -58 -30 -46Q-24 -40 -20 -48', 3, VINE),
    form('M-4 -34L-6 -52H12L10 -34Z', WOOD, 2.2),
    form('M10 -44Q26 -64 42 -48Q28 -34 10 -44Z', VINE, 2),
    form('M3 -40C20 -40 18 -30 28 -22C54 4 34 36 3 36C-28 36 -48 4 -22 -22C-12 -30 -14 -40 3 -40Z', RIND, 3),
    eye(-9, -6, 9),
    eye(20, -5, 6.4),
    line('M-20 -20Q-10 -28 0 -21', 3.4),
    line('M12 -13L28 -16', 3.4),
    form(oval(9, 18, 10, 11), MOUTH, 2.2, flat(oval(9, 27, 7, 5), TONGUE)),
  );

const rollCall = (): string =>
  form(
    'M-12 -34H18V26Q22 40 8 42H-16Q-10 34 -12 20Z',
    WHITE,
    2.2,
    rule('M-5 -24h16M-5 -14h12M-5 12h16M-5 22h10', 2.4) + line('M-6 -28L14 -10', 2.4, RED),
  );

const body = (): string =>
  group(
    legs(VINE, (x, y) => paw(x, y, VINE, 0.85)),
    limb('M26 -78Q46 -70 54 -84', 7, 6, VINE),
    form(
      oval(0, -60, 44, 38),
      RIND,
      3,
      form('M2 -82L24 -58L2 -34L-20 -58Z', RED, 1.8) + at(2, -58, flip(character('名', 24, BRIGHT))),
    ),
    limb('M-32 -80Q-70 -84 -46 -118', 7, 6, VINE),
    at(64, -90, rollCall(), 1, 5),
    ball(53, -84, 6.5, VINE),
    at(0, -126, head()),
    limb('M-18 -93Q2 -86 24 -93', 4, 4, RED),
    ball(-42, -120, 6.5, VINE),
  );

export const gourdImp: Figure = { head, body, scale: 1 };
