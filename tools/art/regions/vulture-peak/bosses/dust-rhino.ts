import { cloud } from '../../../brush/motifs';
import { BRIGHT, GOLD, WHITE, WOOD } from '../../../brush/palette';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';
import { rhinoHorn, rhinoSkull } from '../parts/rhino';

const HIDE = '#b4a488';
const DUST = '#d8bc84';
const ROBE: Robe = { cloth: '#f4f0e4', border: '#6a9a5c', sash: GOLD };

const head = (): string =>
  group(
    rhinoSkull(HIDE),
    form('M-40 2L-62 -8L-56 6L-64 20Z', ROBE.border, 2.2),
    // He would rather not breathe what he stirs up.
    form(
      'M-42 2Q0 16 28 0L58 2C74 24 56 46 26 62Q-34 48 -42 2Z',
      ROBE.border,
      2.8,
      staggered(-40, 18, 7, 4, [16, 12], dot(0, 0, 2.2, WHITE)),
    ),
    hoodedEye(-8, -8, 10, '#8a7a64'),
    line('M-24 -22Q-12 -36 4 -24', 4.6),
    rhinoHorn(WHITE, rule('M30 -14Q44 -6 60 -8M36 -28Q48 -22 60 -24', 3.4, BRIGHT)),
    sparkle(50, -52, 12, BRIGHT),
  );

const featherDuster = (): string =>
  limb('M0 50V-60', 6, 6, WOOD) +
  times(5, (i) =>
    form(shag(0, -52 - i * 22, 15 + Math.sin(i * 0.8) * 6, 14, 10, 9), i % 2 ? '#e0902e' : '#9a4a2c', 2.2),
  );

const body = (): string =>
  group(
    raisedSleeve(ROBE) + longRobe(ROBE) + foldedSleeve(ROBE),
    hinge('prop', [110, -166], at(110, -166, featherDuster(), 1, 4), fist(110, -166, WHITE, 17)),
    along('off', fist(-10, -138, WHITE, 17)),
    at(-4, -246, onNeck(head()), 1.24, -7),
    sparkle(-70, -150, 12, BRIGHT),
    sparkle(54, -66, 10, BRIGHT),
    at(-84, -16, flip(cloud(DUST, WOOD)), 0.55),
    at(106, -16, cloud(DUST, WOOD), 0.6),
  );

export const dustRhino: Figure = { head, body, scale: 0.99, portraitZoom: 0.88 };
