import { flame } from '../../../brush/motifs';
import { BRIGHT, mix, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, glare, mirrored, MOUTH, TONGUE } from '../../../figures/parts/face';
import { bushyTail, shag } from '../../../figures/parts/fur';
import { mail } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { type Hide, serpent } from '../../../figures/parts/serpent';
import { hinge, onNeck } from '../../../figures/rig';

const HIDE: Hide = { back: '#2f6a78', belly: '#e4d49c', crest: '#c9583a' };
const MANE = '#e4e8e0';
const WATER = '#6fb0c0';

const antler = (): string =>
  limb('M-14 -18Q-6 -28 -8 -42', 7, 3, '#d9c9a0') + limb('M0 0Q-14 -26 -44 -38', 11, 4, '#d9c9a0');

const head = (): string =>
  group(
    form(shag(-16, 4, 38, 36, 13, 17), MANE, 3),
    at(10, -30, antler(), 0.9, 22),
    form('M8 40Q6 66 -8 78Q14 76 20 64L24 72Q40 56 38 40Z', MANE, 2.6),
    form('M-12 10H58L50 38L0 36Z', MOUTH, 2.4, flat(oval(22, 36, 22, 8), TONGUE)),
    [30, 46].map((x) => fang(x, 38, -10)),
    [18, 36, 55].map((x) => fang(x, 15, x === 55 ? 17 : 11)),
    form(
      'M-36 0C-38 -40 14 -44 28 -18Q38 -10 48 -16C68 -24 76 8 62 16Q30 20 -2 16Q4 36 54 36Q54 48 30 48C-8 50 -34 34 -36 0Z',
      HIDE.back,
      3.4,
      rule('M66 14Q30 21 -4 16Q-4 46 54 44', 9, HIDE.belly) +
        mail(-42, 2, 2, 3, '#8fc0c0') +
        line('M32 -12l-3 10', 2) +
        line('M40 -12l-3 10', 2),
    ),
    at(-14, -28, antler()),
    at(4, -8, glare('#ffd84d', RED), 0.86),
    at(4, -8, mirrored(form('M-3 -6Q-18 -28 -48 -24Q-40 -20 -38 -16Q-20 -16 -3 -6Z', MANE, 2))),
    line('M54 -8q8 -2 7 7', 4),
    line('M60 -2C92 -4 70 -40 94 -50', 4, '#a87828'),
    line('M46 -14C60 -30 46 -50 64 -64', 4, '#a87828'),
  );

const claw = (x: number, y: number, turn: number): string =>
  at(
    x,
    y,
    group([-50, 0, 50].map((spread) => at(0, 0, form('M-5 -10Q-6 -26 6 -32Q3 -22 6 -10Z', WHITE, 2), 1, spread))) +
      ball(0, 0, 14, HIDE.back, 3),
    1,
    turn,
  );

const pearl = (x: number, y: number): string =>
  group(
    at(x, y + 20, flame('#7fd0d0'), 1.35),
    ball(x, y, 21, '#f6f0f8', 3),
    line(`M${x - 12} ${y + 4}q6 14 22 6`, 4, '#c9b0e0'),
    sparkle(x + 7, y - 7, 10, BRIGHT),
  );

const wave = (x: number, scale: number): string =>
  at(
    x,
    0,
    form(
      'M-50 0C-40 -20 -30 -56 6 -56C34 -56 42 -30 26 -24C28 -38 6 -40 6 -24Q10 -6 50 0Z',
      WATER,
      2.8,
      rule('M-26 -42Q-14 -57 6 -56C34 -56 42 -30 26 -24', 13, WHITE) +
        line('M-32 -4Q-24 -30 -6 -38', 2.4, WHITE) +
        line('M-16 -2Q-14 -16 -6 -24', 2.4, WHITE),
    ),
    scale,
  );

const body = (): string =>
  group(
    at(-106, -146, bushyTail(MANE, MANE), 0.9, 44),
    hinge('arm', [20, -160], limb('M20 -160Q76 -112 104 -150', 26, 18, HIDE.back)),
    serpent(
      'M-6 -250C-76 -210 -20 -176 20 -146C84 -96 50 -36 -20 -38C-90 -40 -116 -90 -110 -156',
      [52, 66, 70, 60, 40, 12],
      HIDE,
    ),
    hinge('prop', [106, -152, 0.5], pearl(110, -190), claw(106, -152, 10)),
    hinge('off', [6, -144], limb('M6 -144Q-30 -100 8 -96', 28, 18, mix(HIDE.back, WATER, 0.3)), claw(16, -96, 96)),
    wave(-84, 0.95),
    wave(88, 1.05),
    wave(-26, 0.7),
    wave(32, 0.8),
    at(6, -262, onNeck(head()), 1.15, 6),
  );

export const oldFloodDragon: Figure = { head, body, scale: 0.98, portraitZoom: 0.8 };
