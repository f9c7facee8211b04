import { at, ball, form, group, limb, line, oval, RED, rule, times, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, fang, mirrored, MOUTH } from '../../../figures/parts/face';
import { fist, paw } from '../../../figures/parts/limbs';
import { barrelChest, heavyLegs, restingArm } from '../../../figures/parts/warlord-body';
import { hinge, onNeck } from '../../../figures/rig';

const HIDE = '#cc4430';
const FACE = '#5f9c8c';

const mapleLeaf = (x: number, y: number, scale: number, turn: number, colour: string): string =>
  at(
    x,
    y,
    form(
      'M0 0L-18 2L-13 -6L-28 -18L-15 -19L-17 -34L-7 -27L0 -46L7 -27L17 -34L15 -19L28 -18L13 -6L18 2Z',
      colour,
      2,
      rule('M0 0V-36M0 -4L-20 -16M0 -4L20 -16', 1.1),
    ),
    scale,
    turn,
  );

const head = (): string =>
  group(
    [-70, 70, -36, 36, 0].map((turn, i) =>
      at(0, 0, mapleLeaf(0, -24, 1.1, 0, i % 4 < 2 ? '#e2572b' : '#f0a030'), 1, turn),
    ),
    mirrored(form('M-34 -6L-58 -12Q-54 14 -34 16Z', FACE, 2.6)),
    form('M-38 -8C-38 -44 38 -44 38 -8Q48 42 0 44Q-48 42 -38 -8Z', FACE, 3.4),
    eye(-13, -8, 10, RED) + eye(20, -8, 9, RED),
    line('M-2 -18L-28 -24', 7, '#7a2418') + line('M10 -18L33 -25', 7, '#7a2418'),
    form('M-24 18Q4 28 32 16Q28 38 4 37Q-20 38 -24 18Z', MOUTH, 2.6),
    fang(-15, 32, -24) + fang(24, 31, -24) + fang(4, 23, 7),
    form(oval(4, 8, 11, 7), '#4a8474', 2.2),
  );

const teaTray = (): string =>
  group(
    limb('M16 -22Q32 -22 34 -38', 6, 3, WHITE),
    limb('M-16 -34C-36 -38 -34 -12 -16 -14', 2.4, 2.4, WHITE),
    form(oval(0, -24, 20, 18), WHITE, 2.6, rule('M-20 -24q10 -9 20 0t20 0', 3.4, '#35629a')),
    ball(0, -44, 5, '#35629a', 2),
    line('M34 -46c-12 -12 10 -18 -2 -34', 4, '#a8a8b0'),
    limb('M-36 -3H36', 5, 5, '#4a2420'),
  );

const body = (): string =>
  group(
    heavyLegs(HIDE, '#6b4c38', (x) => paw(x - 6, 0, HIDE, 1.7)),
    hinge('arm', [60, -190], limb('M60 -190Q106 -150 104 -196', 38, 26, HIDE)),
    barrelChest(
      HIDE,
      mirrored(line('M-2 -164Q-28 -148 -54 -168', 3.4)) +
        rule(oval(6, -120, 5, 7) + oval(6, -120, 13, 17), 2, '#7a2418'),
    ),
    times(7, (i) =>
      mapleLeaf(-66 + i * 22, -96 + Math.sin(i / 1.9) * 10, 1.05, 200 - i * 7, i % 2 ? '#f0a030' : '#d8c048'),
    ),
    limb('M-80 -102Q0 -74 82 -102', 8, 8, '#6b4c38'),
    restingArm(HIDE, '#6b4c38'),
    form('M-84 -204L-52 -220L-38 -150L-66 -144Z', WHITE, 2.6, rule('M-70 -158L-38 -164', 3, '#35629a')),
    hinge('prop', [104, -200, 0.5], at(106, -214, teaTray()), at(104, -200, fist(0, 0, HIDE, 16), 1, -80)),
    at(0, -240, onNeck(head()), 1.22, -3),
    mapleLeaf(-104, -250, 0.6, -40, '#e2572b'),
  );

export const mapleFootman: Figure = { head, body, scale: 1, portraitZoom: 0.86 };
