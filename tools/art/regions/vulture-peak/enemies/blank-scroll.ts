import { BRIGHT, RED, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blush } from '../../../figures/parts/face';
import { sparkle } from '../../../figures/parts/props';

const BROCADE = '#35508a';

const roller = (y: number): string =>
  limb(`M-48 ${y}H52`, 5, 5, RED) +
  form(
    box(-40, y - 7, 84, 14),
    BROCADE,
    2.2,
    times(6, (i) => sparkle(-31 + i * 13, y, 4, BRIGHT)),
  );

const head = (): string =>
  group(
    form(
      'M-36 -38H40Q34 10 40 56H-36Q-42 10 -36 -38Z',
      WHITE,
      2.6,
      times(4, (i) => rule(`M${-23 + i * 16} -30V56`, 1, RED, 0.35)),
    ),
    roller(-40),
    [-13, 18].map((x) => form(oval(x, -4, 10, 12), WHITE, 2.4, dot(x + 2, -3, 2.8))),
    line('M-24 -22Q-14 -27 -4 -22', 3),
    line('M9 -22Q18 -27 28 -22', 3),
    // It has nothing to say.
    rule('M-4 18L12 30M12 18L-4 30', 3.6, RED),
    blush(-24, 15),
    blush(29, 15),
  );

const body = (): string =>
  group(
    rule('M-22 -168L2 -190L26 -168', 2.2, RED),
    form(
      'M-36 -76H40C44 -36 20 -14 -20 -12Q-48 -12 -58 -24L-52 -66C-44 -44 -34 -52 -36 -76Z',
      WHITE,
      2.6,
      line('M20 -66Q14 -34 -24 -28', 1.6, '#9a9488'),
    ),
    at(-54, -42, roller(0), 0.62, -80),
    limb('M36 -96Q56 -84 64 -100', 6, 5, WHITE),
    limb('M-36 -98Q-60 -92 -60 -114', 6, 5, WHITE),
    ball(-60, -118, 7, WHITE),
    at(2, -126, head()),
    flat(box(-32, -73, 73, 6), WHITE),
    at(
      66,
      -102,
      limb('M0 22V-30', 4, 4, WOOD) +
        form('M-4 -30C-14 -42 -4 -52 2 -62C6 -50 14 -42 4 -30Z', WHITE, 2) +
        ball(0, 0, 7, WHITE),
      1,
      8,
    ),
  );

export const blankScroll: Figure = { head, body, scale: 1 };
