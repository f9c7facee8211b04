import { BRIGHT, INK, RED, WHITE, WOOD } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, group, times } from '../../brush/svg';
import { character } from '../../interface/calligraphy';
import type { Figure } from '../figure';
import { fang, hoodedEye } from '../parts/face';
import { hangingBrows } from '../parts/features';
import { shag } from '../parts/fur';
import { paw } from '../parts/limbs';
import { mail } from '../parts/patterns';
import { arm, legs, tunic } from '../parts/small-body';
import { asMouth, onNeck } from '../rig';

const FUR = '#a9a49a';
const FACE = '#eeb09a';
const COAT = '#3f6a8a';

const head = (): string =>
  group(
    form(shag(2, 2, 37, 33, 13, 9), FUR),
    form(oval(-39, 4, 11, 13), FACE, 2.6, line('M-36 -2Q-47 2 -38 11', 2.4, '#b5603f')),
    form('M9 -10C0 -24 -23 -18 -21 0Q-20 9 -14 14C-16 40 40 40 35 14C44 0 40 -26 9 -10Z', FACE, 1.8),
    hoodedEye(-5, 2, 7.4, '#d88c78'),
    hoodedEye(24, 2, 6.6, '#d88c78'),
    form('M2 32Q10 36 20 32Q18 46 10 52Q4 44 2 32Z', WHITE, 1.8),
    line('M7 13Q11 17 15 13', 3),
    asMouth(11, 24, 9, line('M-4 26Q12 18 27 25', 3)),
    fang(20, 22, 6),
    // Half a melon has seen him through two wars with Heaven.
    form(
      'M-38 -14C-38 -62 44 -62 42 -16Q2 -24 -38 -14Z',
      '#5f9e4e',
      3,
      times(5, (i) => line(`M2 -54Q${i * 17 - 32} -44 ${i * 17 - 32} -14`, 5, '#2c5a34')),
    ),
    limb('M-38 -15Q2 -25 42 -17', 3.4, 3.4, '#e8685a'),
    line('M2 -50q0 -12 9 -10t-2 6', 3.4, '#2c5a34'),
    at(2, 1, hangingBrows()),
  );

const banner = (): string =>
  group(
    limb('M0 -3V-180', 3.6, 3.6, WOOD),
    form(
      'M0 -178Q20 -184 44 -176L37 -163L45 -150L37 -137L44 -122Q20 -130 0 -122Z',
      RED,
      2.4,
      dot(20, -152, 16, BRIGHT),
    ),
    at(20, -152, character('帅', 26, INK)),
    ball(0, -183, 4.5, BRIGHT, 1.8),
  );

const body = (): string =>
  group(
    limb('M-24 -44C-66 -30 -78 -70 -58 -80C-46 -84 -42 -68 -54 -66', 7, 5, FUR),
    legs(FUR, (x, y) => paw(x, y, FACE, 0.9)),
    tunic(COAT, BRIGHT, RED, mail(-42, -54, 5, 3, BRIGHT)),
    arm([22, -86], [38, -66], [52, -74], COAT, FACE, at(-2, 74, banner())),
    arm([-18, -86], [-50, -66], [-24, -56], COAT, FACE),
    at(-2, -120, onNeck(head())),
  );

export default { head, body, scale: 0.86 } satisfies Figure;
