import {
  at,
  ball,
  BRIGHT,
  dot,
  flat,
  form,
  GOLD,
  group,
  limb,
  line,
  oval,
  RED,
  rule,
  STEEL,
  times,
  WHITE,
  WOOD,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { fang, glare, mirrored, MOUTH } from '../../../figures/parts/face';
import { boot, fist } from '../../../figures/parts/limbs';
import { cassockSeams, patch, staggered } from '../../../figures/parts/patterns';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { spearhead } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';

const FACE = '#e8b070';
const BROW = '#fbd830';
const ROBE: Robe = { cloth: '#d8701c', border: '#6e2420', sash: BRIGHT, pattern: () => cassockSeams('#5fb0c8') };

const head = (): string =>
  group(
    mirrored(form('M-36 -8Q-52 -10 -48 14Q-52 44 -40 42Q-32 36 -34 12Z', FACE, 2.6)),
    ball(0, -46, 16, '#34407c'),
    form('M-38 -10C-38 -50 38 -50 38 -10Q50 42 0 44Q-50 42 -38 -10Z', FACE, 3.4),
    form(
      'M-40 -14C-44 -58 44 -58 40 -14Q0 -38 -40 -14Z',
      '#34407c',
      2.8,
      staggered(-40, -44, 9, 4, [10, 8], rule(oval(0, 0, 3.2), 1.2, '#8c9cdc')),
    ),
    at(3, 2, glare(WHITE, '#c8601c'), 0.76),
    at(
      3,
      0,
      mirrored(
        form(
          'M-2 -4Q-14 -30 -44 -26L-70 -38L-62 -20L-76 -12L-62 -8Q-64 16 -74 26Q-50 18 -46 -10Q-24 -16 -2 -4Z',
          BROW,
          2.4,
          line('M-14 -14Q-40 -24 -58 -14', 1.6, GOLD),
        ),
      ),
    ),
    form('M-22 19Q4 26 28 17Q22 38 3 37Q-16 37 -22 19Z', MOUTH, 2.4, flat('M-24 16H30V24Q4 32 -24 25Z', WHITE)),
    fang(-12, 23, 13) + fang(19, 22, 13),
    form(oval(4, 12, 9, 6), '#d8945c', 2),
  );

const mace = (): string =>
  limb('M0 26V-50', 8, 8, '#4a2420') +
  times(5, (i) => mirrored(form(`M-12 ${-58 - i * 17}l-17 -8l17 -6Z`, STEEL, 1.8))) +
  form('M-6 -146L0 -168L6 -146Z', STEEL, 1.8) +
  form(
    'M-10 -46L-17 -134Q0 -160 17 -134L10 -46Z',
    '#566074',
    3,
    times(5, (i) => dot(0, -62 - i * 17, 3.4, STEEL)),
  ) +
  limb('M-10 -46H10', 6, 6, GOLD);

const bag = (): string =>
  group(
    // Its last catch.
    limb('M-10 -66L-20 -96', 12, 10, '#35629a') + boot(-24, -112, 165),
    limb('M10 -66L18 -100', 2, 2, WOOD) + at(18, -100, spearhead(), 0.6, 14),
    form(
      'M-12 -50L-26 -72Q0 -64 26 -72L12 -50C70 -26 60 50 0 50S-70 -26 -12 -50Z',
      '#f0e8d0',
      3.4,
      patch(-22, 16, '#a8b8c8', 1.5) + line('M-6 -44Q-24 -26 -28 -8', 2.2) + line('M6 -44Q18 -28 20 -14', 2.2),
    ),
    limb('M-13 -50H13', 5, 5, RED),
  );

const body = (): string =>
  group(
    ball(4, -256, 78, '#f6e4a4', 2.6) + rule(oval(4, -256, 68), 3, GOLD),
    raisedSleeve(ROBE),
    longRobe(ROBE),
    hinge('prop', [108, -168], at(110, -168, mace(), 1, 3), fist(108, -168, FACE, 16)),
    foldedSleeve(ROBE),
    at(-78, -54, bag(), 1.02, -6),
    along('off', fist(-12, -140, FACE, 15)),
    at(4, -246, onNeck(head()), 1.2),
  );

export const yellowBrows: Figure = { head, body, scale: 1, portraitZoom: 0.9 };
