import { BRIGHT, GOLD, JADE, RED, SKIN, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { blush, humanFace, mirrored, MOUTH } from '../parts/face';
import { boot } from '../parts/limbs';
import { coin, staggered } from '../parts/patterns';
import { gourd } from '../parts/props';
import { arm } from '../parts/small-body';
import { asEye, onNeck } from '../rig';

const OCHRE = '#c98a3c';
const CAP = '#7a4a34';
const STAFF = '#8a6240';

const head = (): string =>
  group(
    humanFace(SKIN),
    form(
      'M-30 -20L-28 -50Q0 -62 30 -50L34 -20Q2 -30 -30 -20Z',
      CAP,
      3,
      staggered(-24, -46, 5, 2, [13, 10], dot(0, 0, 2, GOLD)),
    ),
    limb('M-30 -20Q2 -30 34 -20', 6, 6, GOLD),
    ball(5, -28, 6, JADE, 2),
    form(
      'M-30 8Q-18 22 6 14Q26 22 37 8C44 40 30 56 26 66Q24 76 34 80Q10 84 2 68L-2 73C-16 56 -34 44 -30 8Z',
      WHITE,
      2.6,
      times(4, (i) => line(`M${-16 + i * 13} 34q${4 - i} 14 ${14 - i * 6} 28`, 1.6, '#9a9488')),
    ),
    asEye(-8, 1, 6.6, line('M-16 3Q-8 -5 0 3', 3.4)),
    asEye(22, 1, 6, line('M15 3Q22 -5 29 3', 3.4)),
    blush(-17, 10),
    blush(29, 10),
    flat(oval(8, 24, 6, 5), MOUTH),
    at(
      8,
      0,
      mirrored(
        form('M0 14Q-16 10 -26 30Q-8 28 0 18Z', WHITE, 1.8) +
          form('M-7 -11C-18 -22 -38 -14 -40 10Q-28 -10 -8 -6Z', WHITE, 1.8),
      ),
    ),
    ball(8, 9, 7, '#ee9c84', 2),
  );

const staff = (): string =>
  group(
    limb('M52 -4C46 -30 60 -46 52 -70S60 -100 54 -116C44 -146 84 -152 82 -130C80 -120 68 -122 69 -130', 5, 8, STAFF),
    form('M52 -134Q36 -136 34 -152Q50 -150 52 -134Z', '#6fa562', 1.8),
    rule('M77 -121v12', 2, RED),
    at(77, -106, gourd(BRIGHT), 0.72, -6),
  );

const body = (): string =>
  group(
    boot(-14, 0, 0, CAP, 0.7),
    boot(14, 0, 0, CAP, 0.7),
    form(
      'M-18 -70L24 -66Q36 -40 36 -9Q0 0 -40 -9C-46 -40 -42 -62 -18 -70Z',
      OCHRE,
      3,
      rule('M-40 -10Q0 -1 36 -10', 11, JADE) + coin(-22, -24, 6),
    ),
    arm([24, -54], [40, -44], [53, -54], OCHRE, SKIN, at(-53, 54, staff())),
    arm([-24, -56], [-52, -44], [-36, -34], OCHRE, SKIN),
    at(2, -84, onNeck(head()), 0.92),
  );

export default { head, body, scale: 0.86 } satisfies Figure;
