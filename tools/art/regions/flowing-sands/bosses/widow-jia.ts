import { BRIGHT, JADE, RED, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blossom, blossomWeave, robed } from '../../../figures/parts/dress';
import { blush, mirrored } from '../../../figures/parts/face';
import { staggered } from '../../../figures/parts/patterns';
import { lips, paintedEye, partedHair } from '../../../figures/parts/people';
import { sparkle } from '../../../figures/parts/props';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const HAIR = '#2c2834';
const POWDER = '#fbe8d4';
const PEARL = '#fbf4f6';
const ROBE: Robe = { cloth: '#1f6a64', border: '#d8a040', sash: '#c8486a', pattern: () => blossomWeave('#e8a0b0') };

const head = (): string =>
  group(
    mirrored(
      limb('M0 -50L-56 -62', 3, 2, BRIGHT) +
        rule('M-55 -62v26', 1.4) +
        times(3, (i) => ball(-55, -52 + i * 9, 3.6, PEARL, 1.2)),
    ),
    form(oval(2, -62, 30, 22), HAIR, 3, line('M-18 -64Q0 -82 22 -66', 2, WHITE, 0.35)),
    form(oval(2, -8, 50, 38), HAIR, 3),
    form(
      'M-32 -10C-32 -46 38 -46 38 -10C48 24 28 42 5 42C-20 42 -42 24 -32 -10Z',
      POWDER,
      3,
      line('M-6 35q12 5 24 -1', 1.6),
    ),
    partedHair(HAIR),
    at(5, 2, mirrored(paintedEye('#58a898')), 0.95),
    blush(-18, 17),
    blush(29, 16),
    line('M7 8q5 7 -2 8', 1.8),
    lips(6, 25),
    dot(23, 27, 2.2),
    blossom(-28, -40, 19, '#d8486a'),
    [-36, 42].map((x) => ball(x, 28, 5, JADE, 1.6)),
  );

const pearlShirt = (): string =>
  form(
    'M-10 4Q0 14 10 4L34 14L30 38L20 34L24 88H-24L-20 34L-30 38L-34 14Z',
    '#b8405a',
    2.8,
    staggered(-36, 10, 8, 8, [11, 10], dot(0, 0, 4.2, PEARL) + rule(oval(0, 0, 4.2), 0.8)),
  ) + group([-16, 0, 16].map((x) => limb(`M${x} 88q-8 12 0 20t-2 18`, 3, 2, '#d8b466')));

const roundFan = (): string =>
  limb('M0 10L-14 -24', 3, 3, WOOD) +
  form(oval(-24, -46, 26), '#f6e4c0', 2.8, at(-24, -46, flip(character('喜', 32, RED))));

const body = (): string =>
  group(
    robed(ROBE, POWDER, at(2, 2, pearlShirt()), roundFan()),
    at(8, -240, onNeck(head()), 1.18, -4),
    sparkle(132, -132, 9),
    sparkle(90, -96, 7),
  );

export const widowJia: Figure = { head, body, scale: 0.99, portraitZoom: 0.92 };
