import { at, form, group, INK, limb, line, oval, plaque, rule, times } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { hoodedEye, mirrored, MOUTH } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { mail, staggered } from '../../../figures/parts/patterns';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';

const BARK = '#8a6444';
const FROST = '#e8ece0';
const NEEDLES = '#2f6a50';
const ROBE: Robe = {
  cloth: '#6a4c38',
  border: NEEDLES,
  sash: '#d8c890',
  pattern: () => staggered(-120, -214, 10, 8, [24, 26], rule(plaque(0, 0, 19, 21, 4), 1.6, '#3c2a20')),
};

const bough = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    form(
      'M-36 4Q-40 -14 -20 -14Q-16 -30 2 -26Q20 -30 24 -14Q42 -12 36 4Q0 12 -36 4Z',
      NEEDLES,
      2.6,
      times(9, (i) => at(0, 6, rule('M0 -6V-34', 1.4, '#9cc8a0'), 1, i * 19 - 76)),
    ),
    scale,
  );

const head = (): string =>
  group(
    mirrored(limb('M-20 -26Q-34 -44 -52 -42', 10, 5, BARK)),
    bough(-50, -42, 0.8) + bough(52, -46, 0.8),
    form(
      'M-32 30L-34 -20L-24 -48H26L36 -20L34 30Z',
      '#b08a5c',
      3.2,
      times(3, (i) => line(`M-20 ${-36 + i * 7}q22 -6 44 0`, 2)),
    ),
    bough(0, -52, 1.1),
    form(
      'M-34 10Q4 24 36 10Q44 52 20 70L16 60L4 92L-8 62L-16 72Q-42 50 -34 10Z',
      FROST,
      2.8,
      times(4, (i) => line(`M${-16 + i * 13} 38q-2 14 ${3 - i * 2} 26`, 1.6)),
    ),
    hoodedEye(-12, -3, 8, BARK) + hoodedEye(20, -3, 8, BARK),
    form(oval(5, 29, 7, 8), MOUTH, 2),
    at(
      4,
      0,
      mirrored(
        form('M-3 -14Q-34 -28 -46 8Q-30 -14 -3 -9Z', FROST, 2) + form('M0 14Q-22 14 -28 38Q-12 24 0 22Z', FROST, 2),
      ),
    ),
    limb('M5 6L22 12', 11, 7, '#b08a5c'),
  );

const cone = (): string =>
  rule('M0 -10V4', 2) + form('M0 2C22 2 16 34 0 44C-16 34 -22 2 0 2Z', '#b8783c', 2.4, mail(-24, 4, 3, 4, INK));

const body = (): string =>
  group(
    raisedSleeve(ROBE),
    longRobe(ROBE),
    ['M-40 -20Q-60 -2 -112 -6', 'M34 -18Q50 -2 90 -6', 'M-30 -16Q-30 -6 -12 -8', 'M34 -16Q36 -8 50 -8'].map((d) =>
      limb(d, 22, 5, BARK),
    ),
    hinge(
      'prop',
      [110, -168],
      limb('M112 -6C100 -80 122 -130 108 -190Q98 -240 118 -252Q138 -254 132 -236', 9, 9, BARK),
      at(132, -224, cone(), 0.8),
      fist(110, -168, '#b08a5c', 15),
    ),
    foldedSleeve(ROBE),
    along('off', fist(-8, -136, '#b08a5c', 14)),
    at(2, -246, onNeck(head()), 1.2),
  );

export const lordPine: Figure = { head, body, scale: 0.98, portraitZoom: 0.88 };
