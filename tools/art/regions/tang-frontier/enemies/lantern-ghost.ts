import { filter } from '../../../brush/filters';
import { flame } from '../../../brush/motifs';
import { BRIGHT, GOLD, WHITE } from '../../../brush/palette';
import { box } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, MOUTH, TONGUE } from '../../../figures/parts/face';
import { patch } from '../../../figures/parts/patterns';
import { tassel } from '../../../figures/parts/weapons';

const SHADE = '#e8683c';
const LACQUER = '#3a2e30';
const GHOST_FIRE = '#62b8c0';

const head = (): string =>
  group(
    form(
      'M-22 -42C-58 -30 -58 32 -22 44H22C58 32 58 -30 22 -42Z',
      SHADE,
      3,
      filter('soft', dot(6, 0, 30, '#fbd070', 0.85)) +
        times(8, (i) => rule(`M-52 ${-36 + i * 10}q52 9 104 0`, 1.1, '#8a3420', 0.7)) +
        patch(-34, 6, WHITE, 0.9),
    ),
    form(box(-24, -52, 48, 12), LACQUER, 2.6, rule('M-24 -44h48', 2, GOLD)),
    form(box(-22, 42, 44, 10), LACQUER, 2.6, rule('M-22 46h44', 2, GOLD)),
    eye(-6, -15, 14, '#2f8f9a'),
    line('M20 -20L37 -15L21 -9', 4.4),
    form('M-22 10L-12 15L-5 9L4 16L12 9L21 15L28 8L40 7Q34 34 8 34Q-16 32 -22 10Z', '#4a1618', 2.4),
    form(
      'M0 24Q12 18 24 24C34 42 22 54 38 64Q46 68 50 62C52 84 14 84 10 60Q8 40 0 24Z',
      TONGUE,
      2.4,
      line('M13 26C22 44 14 60 30 72', 1.8, MOUTH),
    ),
  );

const body = (): string =>
  group(
    // Its smoke reaches the ground, so that it is seen to hover.
    line('M-14 -60C-44 -34 10 -30 -8 -12Q-20 0 -44 -4', 13, GHOST_FIRE, 0.6),
    line('M4 -58C-14 -36 26 -24 8 -2', 7, GHOST_FIRE, 0.5),
    at(-2, -52, tassel() + ball(0, 0, 5, BRIGHT, 2), 1.05, 10),
    limb('M-10 -166C-14 -194 16 -194 10 -166', 2.6, 2.6, GOLD),
    limb('M-48 -108Q-66 -104 -66 -88', 4, 3, LACQUER),
    limb('M48 -108Q66 -100 68 -114', 4, 3, LACQUER),
    at(68, -116, flame(GHOST_FIRE), 0.62),
    at(-62, -44, flame(GHOST_FIRE), 0.46),
    at(-60, -152, flame(GHOST_FIRE), 0.34),
    at(0, -112, head(), 1.08, -6),
  );

export const lanternGhost: Figure = { head, body, scale: 1, portraitZoom: 0.92 };
