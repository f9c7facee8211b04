import { flame } from '../../../brush/motifs';
import { BRIGHT, JADE, RED, SKIN, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { cloudWeave, robed } from '../../../figures/parts/dress';
import { blush, fang, glare, mirrored } from '../../../figures/parts/face';
import { grin, ladyFace } from '../../../figures/parts/people';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';

const LION = '#5c9c98';
const MANE = '#24585c';
const ROBE: Robe = { cloth: '#e0a828', border: '#8a2028', sash: JADE, pattern: () => cloudWeave('#a8481c') };

const curl = (turn: number): string =>
  at(2, 6, ball(0, -46, 15, MANE) + line('M-6 -44c0 -12 16 -8 12 2q-4 4 -7 -2', 2, '#8fd0c0'), 1, turn);

const head = (): string =>
  group(
    times(11, (i) => curl(i * 32.7)),
    form(oval(3, 4, 42, 40), LION, 3.2),
    at(4, -2, glare('#ffe060', RED), 0.9),
    at(4, 22, grin(), 1),
    at(4, 0, mirrored(fang(-17, 24, 15))),
    form('M-7 6H15Q12 18 4 19Q-4 18 -7 6Z', MANE, 2),
    form('M-22 -30L-18 -58H24L28 -30Q3 -36 -22 -30Z', '#2c2a3c', 2.6, rule('M-22 -36H28', 5, BRIGHT)),
    at(
      3,
      -60,
      form(box(-50, -5, 100, 8), '#2c2a3c', 2.2) +
        mirrored(times(2, (i) => times(4, (j) => ball(-46 + i * 11, 9 + j * 7.4, 3.2, j % 2 ? RED : BRIGHT, 1.2)))),
      1,
      -7,
    ),
  );

const kingsMask = (): string =>
  limb('M0 24V-50', 4, 4, WOOD) +
  at(
    -2,
    -76,
    ladyFace(SKIN) +
      at(
        4,
        0,
        mirrored(
          line('M-26 0Q-16 -10 -6 0', 3.4) +
            line('M-28 -16Q-18 -22 -8 -16', 3.4) +
            line('M0 16Q-14 12 -22 28', 4.4) +
            blush(-22, 10),
        ),
      ) +
      line('M-4 24Q4 31 12 24', 2.4, RED) +
      line('M4 34V62', 10),
    0.8,
  );

const tablet = (): string => form('M2 22V-34L13 -46L24 -34V22Z', '#e4f0e0', 2.4);

const body = (): string =>
  group(
    limb('M-70 -30Q-122 -24 -120 -70', 11, 8, LION),
    at(-120, -66, flame(MANE), 0.75),
    robed(ROBE, LION, kingsMask(), tablet()),
    at(-2, -252, onNeck(head()), 1.2, -2),
  );

export const falseWujiKing: Figure = { head, body, scale: 1, portraitZoom: 0.84 };
