import { at, ball, BRIGHT, dot, flip, form, group, limb, line, rule, STEEL, times, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { boot, fist } from '../../../figures/parts/limbs';
import { asEye, hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';
import { gauzeWing } from '../parts/insect';

const YELLOW = '#f4c028';
const BLACK = '#38303a';

const head = (): string =>
  group(
    mirrored(limb('M-10 -32Q-14 -64 -34 -66Q-48 -64 -48 -52', 3, 2, BLACK) + ball(-48, -50, 5, YELLOW, 2)),
    form('M-42 -12C-42 -50 44 -50 44 -12Q40 26 4 42Q-36 26 -42 -12Z', YELLOW, 3.4),
    at(
      3,
      0,
      mirrored(
        asEye(
          -24,
          -2,
          13,
          form(
            'M-42 -26L-8 -6Q-10 14 -28 10Q-46 2 -42 -26Z',
            '#8a2430',
            2.6,
            dot(-20, 0, 6) + dot(-31, -8, 4, WHITE, 0.8),
          ),
        ) +
          line('M-46 -32Q-24 -20 -4 -8', 7) +
          form('M-22 24Q-28 46 -4 52Q-14 40 -10 28Z', BLACK, 2),
      ),
    ),
    line('M-8 26Q3 18 14 26', 3.4),
    form('M-14 -34L-18 -54L-6 -46L2 -60L10 -46L22 -54L18 -34Z', '#e0705a', 2.2),
  );

const stingLance = (): string =>
  limb('M0 80V-20', 7, 7, BLACK) +
  form(
    'M-18 -22Q-6 -80 0 -176Q6 -80 18 -22Q0 -12 -18 -22Z',
    YELLOW,
    3,
    times(4, (i) => rule(`M-20 ${-34 - i * 28}l40 -12`, 10, BLACK)),
  );

const body = (): string =>
  group(
    [
      [58, 1.9],
      [22, 1.6],
      [-8, 1.3],
    ].map(([turn, scale]) => gauzeWing(-26, -196, turn, scale)),
    form('M-92 -56L-122 -14L-72 -42Z', STEEL, 2.6),
    form(
      'M-6 -136C-70 -160 -116 -100 -94 -44C-40 -30 10 -70 -6 -136Z',
      YELLOW,
      3.6,
      times(3, (i) => rule(`M${-64 - i * 20} ${-152 + i * 26}q4 44 ${66 - i * 2} 54`, 15, BLACK)),
    ),
    limb('M2 -120L-10 -66L-6 -22', 20, 11, BLACK) + boot(-8, 0, 0, '#b8442e', 1.5),
    limb('M18 -120L50 -74L46 -22', 20, 11, BLACK) + boot(46, 0, 0, '#b8442e', 1.5),
    hinge('arm', [40, -190], limb('M40 -190Q70 -140 102 -160', 20, 14, BLACK)),
    hinge('prop', [104, -160], at(104, -160, stingLance(), 1, 5), fist(104, -160, YELLOW, 14)),
    form('M-42 -206Q4 -226 52 -206Q54 -150 22 -116H-8Q-44 -150 -42 -206Z', BLACK, 3.6),
    // A bib, from one of his seven mothers.
    form('M6 -200L42 -166L8 -118L-28 -166Z', '#d8402c', 2.8) + at(7, -162, flip(character('乖', 36, BRIGHT))),
    hinge('off', [-36, -192], limb('M-36 -192Q-76 -160 -44 -138', 20, 14, BLACK) + fist(-38, -136, YELLOW, 13)),
    form(shag(4, -208, 48, 13, 16, 8), '#f8e4a0', 2.6),
    at(4, -254, onNeck(head()), 1.16, 4),
  );

export const hornetGodson: Figure = { head, body, scale: 1, portraitZoom: 0.95 };
