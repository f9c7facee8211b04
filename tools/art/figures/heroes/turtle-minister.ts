import { BRIGHT, GOLD, JADE, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { hoodedEye, mirrored } from '../parts/face';
import { BLACK_HAIR } from '../parts/features';
import { claspingSleeve, type Gown, offeringSleeve, skirts } from '../parts/gown';
import { paw } from '../parts/limbs';
import { staggered } from '../parts/patterns';
import { asMouth, onNeck } from '../rig';

const HIDE = '#93b86e';
const SHELL = '#6a6a3a';
const COURT: Gown = { cloth: '#8a3a52', border: BRIGHT, sash: JADE };

const head = (): string =>
  group(
    at(
      0,
      0,
      mirrored(
        limb('M-20 -32H-38', 2, 2, BLACK_HAIR) + form(oval(-46, -33, 13, 7), BLACK_HAIR, 2, dot(-46, -33, 2.6, BRIGHT)),
      ),
    ),
    form(
      'M-30 0C-32 -38 28 -38 34 -8Q48 -2 46 12C42 40 -28 42 -30 0Z',
      HIDE,
      3,
      flat('M-20 34Q10 12 50 14V44Z', '#e4e0a4') + dot(-22, 8, 3, SHELL, 0.5) + dot(-17, 17, 2, SHELL, 0.5),
    ),
    form(
      'M-26 -18L-24 -36L-16 -38Q-16 -58 0 -58T18 -38L26 -36L28 -20Q0 -27 -26 -18Z',
      BLACK_HAIR,
      2.6,
      rule('M-24 -35Q0 -41 26 -35', 2, GOLD),
    ),
    ball(3, -29, 4.5, WHITE, 1.4),
    hoodedEye(-4, -4, 8.4, '#7aa058'),
    hoodedEye(24, -5, 7, '#7aa058'),
    dot(40, 6, 1.4),
    dot(34, 7, 1.4),
    asMouth(22, 21, 11, line('M-4 17Q20 27 45 15', 3)),
    line('M14 13Q-6 10 -8 40', 3.4),
    line('M42 11Q56 14 52 38', 3.2),
  );

const shell = (): string =>
  form(
    oval(-28, -62, 44, 52),
    SHELL,
    3.2,
    staggered(-84, -104, 4, 5, [26, 22], rule('M0 -14L12 -7V7L0 14L-12 7V-7Z', 1.8, '#cfc070')) +
      rule(oval(-28, -62, 44, 52), 10, '#cfb060'),
  );

const tablet = (): string =>
  form(
    'M-6 6Q-4 -26 4 -50Q12 -56 18 -46Q8 -22 7 6Z',
    WHITE,
    2.2,
    times(4, (i) => line(`M${6 - i * 2} ${-42 + i * 8}l6 2`, 2)),
  );

const body = (): string =>
  group(
    form('M-50 -24L-78 -12L-46 -10Z', HIDE, 2.2),
    shell(),
    [-16, 16].map((x) => paw(x, 0, HIDE, 0.8)),
    at(
      0,
      -3,
      skirts(COURT) + offeringSleeve(COURT, HIDE, at(2, 0, tablet(), 1, 10)) + claspingSleeve(COURT, HIDE),
      0.94,
    ),
    at(4, -120, onNeck(head())),
  );

export default { head, body, scale: 0.87, portraitZoom: 0.94 } satisfies Figure;
