import { BRIGHT, GOLD, RED, SKIN, WHITE } from '../../../brush/palette';
import { random } from '../../../brush/random';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { whisk } from '../../../figures/parts/arms';
import { hoof } from '../../../figures/parts/beasts';
import { trigramWeave } from '../../../figures/parts/dress';
import { hoodedEye, humanFace, mirrored } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { partedHair, taoistCrown } from '../../../figures/parts/people';
import { sparkle } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, type Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';

const HAIR = '#2c2834';
const NIGHT = '#1c2244';
const ROBE: Robe = { cloth: '#ece2c8', border: '#5a3878', sash: GOLD, pattern: () => trigramWeave('#b08a3c') };

const head = (): string =>
  group(
    at(3, -40, taoistCrown(BRIGHT, '#8a4cb0'), 1.35),
    humanFace(SKIN),
    partedHair(HAIR),
    hoodedEye(-9, 0, 7, '#e8bc94'),
    hoodedEye(21, 0, 6.6, '#e8bc94'),
    at(6, 0, mirrored(line('M-5 -9Q-20 -20 -44 -14', 5.4) + form('M-30 14Q-42 44 -34 72Q-26 46 -24 24Z', HAIR, 1.6))),
    flat(oval(6, -19, 2.4, 5), RED),
    line('M7 2q6 11 -2 12', 2),
    form('M-6 29H18Q22 66 4 96Q-10 66 -6 29Z', HAIR, 2, line('M6 36V78', 1.6, WHITE, 0.4)),
    at(6, 0, mirrored(line('M0 19Q-16 14 -20 38', 5))),
  );

/** The night sky is inside it, and so is the horse. */
const worldSleeve = (): string =>
  group(
    form('M44 -212Q80 -228 112 -236L112 -40Q48 -64 44 -150Z', ROBE.cloth, 3.8, trigramWeave('#b08a3c')),
    form(oval(110, -138, 36, 100), ROBE.border, 3.6),
    form(
      oval(113, -138, 26, 88),
      NIGHT,
      2.4,
      times(26, () => dot(random(88, 138), random(-224, -52), random(0.8, 2), BRIGHT)) +
        dot(114, -184, 11, WHITE) +
        dot(119, -188, 10, NIGHT) +
        sparkle(104, -150, 8),
    ),
    [0, 24].map(
      (dy) => limb(`M108 ${-104 + dy}l16 -4l8 -14`, 12, 7, WHITE) + at(133, -124 + dy, hoof(0, 9, 0.6), 1, 205),
    ),
  );

const body = (): string =>
  group(
    form(oval(-4, -256, 76), '#e8c878', 2.4, rule(oval(-4, -256, 66), 2, WHITE)),
    at(
      -8,
      0,
      group(
        hinge('arm', [50, -200, 0.5], worldSleeve()),
        longRobe(ROBE),
        foldedSleeve(ROBE),
        along('off', at(-10, -140, whisk()), fist(-10, -140, SKIN, 14)),
        along('arm', fist(110, -238, SKIN, 13)),
      ),
    ),
    at(-2, -244, onNeck(head()), 1.16),
  );

export const immortalZhenyuan: Figure = { head, body, scale: 1 };
