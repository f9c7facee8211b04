import { flame } from '../../../brush/motifs';
import { BRIGHT, GOLD, JADE, RED, WHITE } from '../../../brush/palette';
import { random } from '../../../brush/random';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { mirrored } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { cassockSeams, coin } from '../../../figures/parts/patterns';
import { monkCrown, sparkle } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, asEye, hinge, onNeck } from '../../../figures/rig';

const PARCHMENT = '#e4c8a0';
const WRINKLE = '#8a6240';
const ROBE: Robe = {
  cloth: '#8a2860',
  border: GOLD,
  sash: JADE,
  pattern: () => cassockSeams('#58c0a0'),
};

const head = (): string =>
  group(
    mirrored(form('M-34 -10C-54 -20 -50 10 -48 30Q-40 40 -34 24Z', PARCHMENT, 2.8)),
    form(
      'M-38 -14C-40 -56 40 -56 40 -14Q42 8 32 20Q30 50 6 50Q-22 50 -28 20Q-40 8 -38 -14Z',
      PARCHMENT,
      3.2,
      group(
        times(2, (i) => line(`M-16 ${-27 + i * 5}q20 -5 40 0`, 1.6, WRINKLE)),
        at(4, 0, mirrored(flat(oval(-17, 0, 14, 13), '#8a5a6a', 0.5) + line('M-10 14Q-26 18 -26 34', 2.2, WRINKLE))),
      ),
    ),
    // After two hundred and seventy years he sees only money.
    [-13, 22].map((x) => asEye(x, -2, 10, form(oval(x, -2, 11, 9), WHITE, 2, coin(x + 1, -2, 7.4)))),
    at(4, 0, mirrored(form('M-4 -6C-14 -26 -46 -30 -56 -8Q-62 14 -56 42Q-52 4 -42 -10Q-26 -18 -4 -6Z', WHITE, 2))),
    form(
      'M-17 23Q6 32 27 21Q22 42 6 42Q-12 42 -17 23Z',
      '#4a1618',
      2.2,
      flat(box(-7, 24, 7, 10), WHITE) + flat(box(12, 23, 7, 10), BRIGHT) + flat(box(3, 36, 6, 7), WHITE),
    ),
    form('M2 -2Q-4 18 8 22Q20 16 9 -2', '#dcab88', 2),
    at(-2, -10, monkCrown('#8a2860', '#2f9a7c'), 1.22),
  );

/** His halo is made of money. */
const halo = (): string =>
  form(oval(-8, -238, 86), '#5a2040', 3, rule(oval(-8, -238, 66), 2, GOLD)) +
  times(22, (i) => at(-8, -238, coin(0, -86, 12), 1, (i * 360) / 22));

const torch = (): string =>
  group(
    limb('M0 60V-70', 9, 12, '#5a3a2c'),
    at(0, -80, flame(), 1.55),
    form('M-20 -88H20L12 -62H-12Z', GOLD, 3, rule('M-18 -79H18', 2)),
    times(4, (i) => dot(random(-26, 26), -140 - i * 10, 2.6, '#e2572b')),
  );

const body = (): string =>
  group(
    halo(),
    at(0, 0, raisedSleeve(ROBE) + longRobe(ROBE) + foldedSleeve(ROBE), 0.96),
    hinge('prop', [106, -162], at(106, -162, torch(), 1, 4), fist(106, -162, PARCHMENT, 15)),
    along(
      'off',
      times(11, (i) => coin(-4 + Math.sin(i * 0.571) * 19, -100 - Math.cos(i * 0.571) * 32, 7)),
      fist(-10, -134, PARCHMENT, 15),
      [-142, -128].map((y, i) => ball(0, y, 4, i ? RED : JADE, 1.6)),
    ),
    at(10, -216, onNeck(head()), 1.18, 7),
    sparkle(-66, -302, 12),
    sparkle(-78, -256, 8),
  );

export const abbotGoldpool: Figure = { head, body, scale: 1, portraitZoom: 0.88 };
