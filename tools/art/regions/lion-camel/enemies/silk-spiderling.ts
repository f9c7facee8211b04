import { at, ball, form, group, line, oval, rule, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, fang, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { jointedLeg, spareEyes, web } from '../parts/insect';

const FUZZ = '#6a5490';
const PINK = '#f098b0';

const head = (): string =>
  group(
    form(shag(0, 0, 38, 33, 18, 5), FUZZ, 2.8),
    eye(-10, 0, 12, '#c8305a') + eye(20, -1, 10.5, '#c8305a'),
    spareEyes(5, -20, '#ffe060'),
    fang(-1, 22, 11) + fang(15, 22, 11),
    line('M-10 18Q7 27 24 18', 3),
    at(-22, -32, mirrored(form('M0 0L-17 -10L-16 9Z', PINK, 2)) + ball(0, 0, 4, PINK, 1.8), 1, -28),
  );

const body = (): string =>
  group(
    at(-14, -126, web(62)),
    form(oval(-30, -66, 34, 32), '#4a3868', 3, rule('M-58 -84q20 14 12 44M-40 -98q20 22 12 60', 5, PINK)),
    mirrored(
      jointedLeg([-10, -50], [-58, -62], [-72, -3], 7, FUZZ, PINK) +
        jointedLeg([-8, -46], [-38, -40], [-46, -3], 7, FUZZ, PINK) +
        jointedLeg([-4, -44], [-18, -28], [-20, -3], 7, FUZZ, PINK),
    ),
    jointedLeg([30, -70], [64, -84], [62, -116], 7, FUZZ, PINK),
    ball(60, -128, 16, WHITE) + rule('M48 -136q14 0 22 16M46 -127q10 0 16 14M56 -143q14 4 19 16', 1.2, '#8a84a0'),
    at(10, -78, head()),
  );

export const silkSpiderling: Figure = { head, body, scale: 1 };
