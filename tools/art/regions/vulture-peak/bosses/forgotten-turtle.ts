import { RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored, MOUTH } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { hinge, onNeck } from '../../../figures/rig';
import { scriptures } from '../parts/scriptures';

const HIDE = '#d4dcc4';
const SHELL = '#f0ece0';
const SEAM = '#7a948c';
const RIVER = '#4a94b4';

const head = (): string =>
  group(
    form(
      'M-38 -4C-40 -48 30 -50 40 -14Q58 -6 56 12L50 18C46 50 -36 50 -38 -4Z',
      HIDE,
      3.2,
      times(3, (i) => line(`M-14 ${-34 + i * 5}q14 -5 28 0`, 1.6, SEAM)) +
        dot(-28, 12, 3.4, SEAM) +
        dot(-22, 23, 2.4, SEAM),
    ),
    at(10, -3, glare('#ffe890', RIVER, SEAM), 0.86),
    at(
      10,
      -1,
      mirrored(form('M-3 -6C-16 -24 -44 -34 -54 -10Q-58 10 -54 32Q-46 -8 -38 -14Q-22 -16 -3 -6Z', WHITE, 1.8)),
    ),
    dot(48, 5, 1.8) + dot(41, 7, 1.8),
    form('M-6 32Q6 14 36 17L44 23L50 17Q44 36 -6 32Z', MOUTH, 2.4),
    form('M8 38Q22 40 34 34Q34 56 20 70Q18 52 8 38Z', WHITE, 2),
  );

const scute = (): string =>
  rule('M0 -26L22 -13V13L0 26L-22 13V-13Z', 2.6, SEAM) + rule('M0 -13L11 -6V6L0 13L-11 6V-6Z', 1.4, SEAM, 0.6);

const wave = (x: number): string =>
  at(
    x,
    0,
    form(
      'M-46 0C-40 -40 -4 -62 20 -46C34 -34 20 -20 8 -30C0 -14 30 -6 46 0Z',
      RIVER,
      3,
      line('M-30 -10C-22 -40 4 -52 20 -38', 5, WHITE),
    ),
  );

const question = (): string =>
  group(
    form('M-14 22L-2 46L6 24Z', WHITE, 2.4),
    form(oval(0, 0, 30, 28), WHITE, 2.6),
    // Backwards, since an enemy is turned round.
    flip(line('M-11 -8C-12 -26 16 -24 12 -8C10 0 -2 0 0 10', 8, RED) + dot(0, 17, 3.6, RED)),
  );

const body = (): string =>
  group(
    form('M-110 -70L-140 -52L-104 -46Z', HIDE, 3),
    limb('M-78 -70L-92 -26', 46, 40, HIDE),
    limb('M50 -100Q92 -140 72 -220', 66, 54, HIDE),
    times(4, (i) => line(`M56 ${-186 + i * 15}q24 10 48 -2`, 2.4, SEAM)),
    form('M-112 -70Q-20 -22 78 -76L70 -104Z', '#e4d49c', 3.4),
    at(-72, -196, scriptures(4), 1.1, -20),
    form(
      'M-122 -76C-136 -190 -60 -226 -6 -212C46 -198 68 -150 72 -100Q-20 -54 -122 -76Z',
      SHELL,
      4.2,
      staggered(-140, -208, 6, 4, [44, 39], scute()),
    ),
    limb('M-122 -76Q-20 -52 70 -98', 15, 15, '#b8c8b8'),
    hinge('arm', [44, -66], limb('M44 -66Q84 -60 104 -84', 44, 34, HIDE), at(110, -92, fist(0, 0, HIDE, 21), 1, -50)),
    [-90, -28, 34, 94].map(wave),
    at(60, -240, onNeck(head()), 1.36, -4),
    at(-30, -308, question(), 1, -14),
  );

export const forgottenTurtle: Figure = { head, body, scale: 0.98, portraitZoom: 0.9 };
