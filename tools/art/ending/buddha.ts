import { at, ball, BRIGHT, dot, flat, form, GOLD, group, line, oval, RED, rule, times, WHITE } from '../brush';
import { lotusThrone, nimbus } from '../figures/parts/divinity';
import { blush, mirrored } from '../figures/parts/face';
import { staggered } from '../figures/parts/patterns';

const GILT = '#f0c468';
const CURLS = '#35508a';

const head = (): string =>
  group(
    mirrored(form('M-36 -12C-56 -18 -50 20 -50 42Q-39 52 -34 26Z', GILT, 2.6)),
    ball(0, -56, 19, CURLS),
    ball(0, -76, 6, RED, 1.8),
    form('M-39 -14C-39 -54 39 -54 39 -14C47 26 26 45 0 45S-47 26 -39 -14Z', GILT, 3),
    form(
      'M-41 -10C-48 -62 48 -62 41 -10Q30 -28 0 -26Q-30 -28 -41 -10Z',
      CURLS,
      2.6,
      staggered(-44, -52, 10, 5, [10, 8], dot(0, 0, 2.6, '#6c88c0')),
    ),
    mirrored(line('M-29 3Q-18 11 -7 3', 3.6) + line('M-30 -8Q-18 -16 -6 -9', 2.2) + blush(-25, 17)),
    dot(0, -15, 3, RED),
    line('M-5 17Q0 21 5 17', 2.4),
    line('M-12 28Q0 36 12 28', 3, '#9c3428'),
  );

const palm = (): string =>
  group(
    times(4, (i) => form(oval(-13 + i * 9, -20 - (i === 1 || i === 2 ? 4 : 0), 5, 15), GILT, 2)),
    form(oval(22, 0, 11, 6), GILT, 2),
    form(oval(0, 0, 19, 18), GILT, 2.4, rule(oval(0, 0, 7), 1.6, RED)),
  );

const patchwork = (): string => staggered(-150, -200, 9, 9, [38, 24], rule('M0 0h38M0 0v24', 1.8, BRIGHT));

/** Seated on a lotus that rests on (0, 0). He is about 390 tall. */
export const buddha = (): string =>
  group(
    nimbus(0, -170, 172, '#fbe9a8'),
    nimbus(0, -258, 92, '#bce0cc'),
    form('M-44 -204Q-92 -196 -104 -96H104Q92 -196 44 -204Z', RED, 3.6, patchwork()),
    form('M-40 -204Q-26 -140 0 -128Q26 -140 40 -204Z', GILT, 2.6),
    line('M-46 -204Q-30 -134 0 -120Q30 -134 46 -204', 9, GOLD),
    form('M-136 -62Q-140 -112 -70 -108H70Q140 -112 136 -62Q120 -34 0 -36T-136 -62Z', RED, 3.6, patchwork()),
    form(oval(26, -98, 32, 13), GILT, 2.4),
    flat(oval(-66, -122, 26, 20), GOLD),
    at(-66, -148, palm()),
    at(0, -252, head(), 1.3),
    [-96, 96, 0].map((x) => at(x, 0, lotusThrone(x === 0 ? '#f4a0b0' : '#ec8ca0'), 1.7)),
    dot(0, -166, 5, WHITE, 0.7),
  );
