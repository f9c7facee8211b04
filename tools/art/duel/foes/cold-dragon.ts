import { at, ball, flat, form, group, limb, line, oval, RED, times } from '../../brush';
import type { Figure } from '../../figures/figure';
import { fang, hoodedEye } from '../../figures/parts/face';
import { shag } from '../../figures/parts/fur';
import { sparkle } from '../../figures/parts/props';
import { serpent, type Hide } from '../../figures/parts/serpent';

const HIDE: Hide = { back: '#74b4d8', belly: '#eef8f8', crest: '#dcf0fc' };

const antler = (x: number): string =>
  limb(`M${x} -24q-4 -20 -18 -32`, 7, 3, HIDE.belly) + limb(`M${x - 6} -42l8 -14`, 4, 2, HIDE.belly);

const head = (): string =>
  group(
    antler(-10) + antler(14),
    form(shag(-12, 4, 28, 28, 10, 11), '#dcf0fc', 2.6),
    form('M-28 0C-30 -34 18 -36 28 -12Q56 -16 56 6Q52 28 4 28Q-26 28 -28 0Z', HIDE.back, 3),
    hoodedEye(-6, -8, 8, '#5490bc') + hoodedEye(19, -10, 7, '#5490bc'),
    line('M0 14Q26 22 53 12', 3),
    fang(18, 18, 10),
    ball(49, -5, 8, '#e8705c', 2),
    form('M48 3h8l-3 26Z', '#dcf0fc', 1.6),
  );

/** It lives at the bottom of the Goat's pot, and keeps the oil cold. */
const body = (): string =>
  group(
    flat(oval(0, -58, 58, 12), '#d8a434'),
    serpent('M-2 -142C-40 -112 34 -96 10 -44', [30, 34, 34], HIDE),
    serpent('M-30 -44C-50 -66 -80 -70 -70 -112', [20, 16, 4], HIDE),
    [-34, 34].map((x) => limb(`M${x} -18L${x * 1.25} -4`, 11, 8, '#3c3a44')),
    form('M-60 -58Q0 -44 60 -58C66 2 -66 2 -60 -58Z', '#4c4a58', 3),
    limb('M-62 -58Q0 -44 62 -58', 7, 7, '#6c6a78'),
    times(7, (i) =>
      form(`M${-50 + i * 15} ${-50 + 4 * Math.sin((i * Math.PI) / 6)}h9l-4 ${14 + (i % 3) * 7}Z`, '#dcf0fc', 1.5),
    ),
    limb('M-24 -116Q-6 -104 12 -118', 10, 10, RED) + form('M2 -112L24 -104L30 -82L14 -88Z', RED, 2.2),
    at(-2, -150, head()),
    sparkle(62, -104, 9) + sparkle(-52, -140, 7),
  );

export const coldDragon: Figure = { head, body, scale: 1, portraitZoom: 0.8 };
