import { flame } from '../../../brush/motifs';
import { BRIGHT, RED, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { mirrored } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { barrelChest, heavyLegs, restingArm, weaponArm } from '../../../figures/parts/warlord-body';
import { sabre } from '../../../figures/parts/weapons';
import { along, asEye, onNeck } from '../../../figures/rig';
import { rhinoFoot, rhinoHorn, rhinoSkull } from '../parts/rhino';

const HIDE = '#c8604a';
const EMBER = '#f0a030';
const CHAR = '#3c3034';

const head = (): string =>
  group(
    at(-10, -28, flame(), 0.72, -12),
    rhinoSkull(HIDE),
    form(
      'M-2 26Q24 22 58 26Q54 42 30 42Q6 42 -2 26Z',
      WHITE,
      2.4,
      times(5, (i) => rule(`M${10 + i * 10} 22v22`, 1.4)) + rule('M2 33H58', 1.4),
    ),
    at(
      12,
      -4,
      asEye(-23, -1, 11, form('M-36 -12L-8 0Q-28 16 -36 -12Z', '#ffe060', 2.4, dot(-19, 0, 4.4, RED) + dot(-19, 0, 2))),
    ),
    line('M-34 -26Q-12 -18 10 -5', 9),
    rule(oval(54, 23, 7), 6) + rule(oval(54, 23, 7), 2.6, BRIGHT),
    rhinoHorn(CHAR, flat('M30 -70H70V-22L56 -30L50 -18L44 -30L34 -20Z', EMBER)),
  );

const palmFan = (): string =>
  limb('M0 10V-26', 5, 5, WOOD) +
  form(
    oval(0, -48, 26, 28),
    '#e4cf8a',
    2.6,
    times(7, (i) => rule(`M0 -22L${i * 12 - 36} -78`, 1.2, WOOD)),
  );

const body = (): string =>
  group(
    at(-72, -204, flame(), 1.3, -24),
    heavyLegs(CHAR, EMBER, (x) => rhinoFoot(x, HIDE)),
    barrelChest(
      HIDE,
      flat(oval(8, -120, 50, 46), '#eca480') +
        mirrored(line('M-58 -170Q-30 -150 -2 -172', 3)) +
        line('M2 -112q6 8 12 0', 3),
    ),
    form('M-76 -92Q0 -66 78 -92L84 -56L60 -66L48 -42L26 -58L4 -34L-18 -58L-44 -42L-56 -66L-82 -56Z', EMBER, 3),
    limb('M-74 -92Q0 -66 76 -92', 11, 11, CHAR),
    weaponArm(HIDE, at(110, -162, at(6, -96, flame(), 1.1) + at(0, 0, sabre(4), 1.5))),
    restingArm(HIDE, CHAR),
    along('off', at(-76, -112, palmFan(), 1, -112), at(-78, -116, fist(0, 0, HIDE), 1, 80)),
    at(-2, -244, onNeck(head()), 1.24, 4),
  );

export const heatRhino: Figure = { head, body, scale: 0.96, portraitZoom: 0.88 };
