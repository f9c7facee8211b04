import { BRIGHT, GOLD, RED } from '../../../brush/palette';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { leafEar } from '../../../figures/parts/beasts';
import { BONE } from '../../../figures/parts/bones';
import { roundelWeave } from '../../../figures/parts/dress';
import { eye, hoodedEye, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { boot, fist } from '../../../figures/parts/limbs';
import { patch } from '../../../figures/parts/patterns';
import { grin, ladyFace } from '../../../figures/parts/people';
import { gourd, sparkle } from '../../../figures/parts/props';
import { hinge, onNeck } from '../../../figures/rig';

const HIDE = '#8c68b0';
const COAT = '#2c6c68';

const head = (): string =>
  group(
    at(2, 0, mirrored(at(-30, 2, leafEar(HIDE), 1.3, 22))),
    form(shag(0, -30, 20, 16, 8, 16), '#e07830', 2.6),
    ladyFace(HIDE),
    form('M-4 -30Q-4 -52 12 -64Q10 -46 14 -30Z', BONE, 2.2),
    hoodedEye(-12, -4, 8, '#70508c', '#f6e08c'),
    ball(22, -5, 14, BRIGHT),
    eye(22, -5, 10.5, '#e07830'),
    line('M-24 -18L-2 -12', 4.4),
    at(4, 19, grin(), 0.8, -8),
    form('M2 0Q24 6 40 18Q16 20 0 14', '#a07cc0', 2.2),
  );

/** What he got for the two treasures. */
const monkeyHair = (): string =>
  limb('M0 -8C-20 -34 18 -46 0 -76', 3, 1, '#d89030') + sparkle(-16, -60, 10, GOLD) + sparkle(17, -30, 8, GOLD);

const body = (): string =>
  group(
    limb('M-30 -90C-80 -20 -130 -40 -116 -86', 9, 5, HIDE),
    form('M-130 -82L-110 -112L-102 -78Z', HIDE, 2.6),
    at(-84, -286, gourd('#d8a848'), 3.5, -8),
    limb('M-20 -96Q-58 -62 -36 -26', 26, 14, HIDE),
    limb('M22 -96Q66 -66 40 -26', 26, 14, HIDE),
    [-36, 42].map((x) => boot(x, 0, 0, '#7a2a24', 1.5)),
    hinge('arm', [36, -186], limb('M36 -186Q70 -120 104 -146', 26, 17, COAT)),
    form(
      'M-40 -204Q4 -220 46 -204L42 -130L62 -78L36 -86L20 -70L2 -84L-20 -70L-34 -86L-58 -78L-40 -130Z',
      COAT,
      3.6,
      roundelWeave('#58a898') + patch(26, -98, GOLD, 1.4) + rule('M44 -204L-44 -140', 8, '#d8b466'),
    ),
    limb('M-40 -128Q2 -118 42 -128', 10, 10, RED),
    hinge('off', [-36, -190], limb('M-36 -190Q-76 -140 -30 -134', 26, 17, COAT), fist(-24, -134, HIDE, 14)),
    hinge('prop', [106, -148], at(108, -152, monkeyHair()), fist(106, -148, HIDE, 14)),
    at(12, -244, onNeck(head()), 1.35, 6),
  );

export const slyDevil: Figure = { head, body, scale: 1, portraitZoom: 0.94 };
