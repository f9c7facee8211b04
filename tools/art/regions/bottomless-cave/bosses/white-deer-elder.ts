import { BRIGHT, JADE, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye, mirrored } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { gourd } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const COAT = '#f0ead8';
const ANTLER = '#b08a54';
const ROBE: Robe = {
  cloth: '#d8b44a',
  border: '#4a3a2c',
  sash: '#35629a',
  pattern: () => staggered(-110, -196, 8, 7, [30, 28], flat(oval(0, 0, 5, 4), WHITE, 0.75)),
};

const antler = (): string =>
  group(
    limb('M-32 -54Q-24 -66 -24 -80', 6, 3, ANTLER),
    limb('M-50 -64Q-46 -76 -48 -88', 6, 3, ANTLER),
    limb('M-40 -58Q-58 -50 -68 -54', 6, 3, ANTLER),
    limb('M-16 -32C-28 -62 -62 -60 -72 -84', 9, 3, ANTLER),
  );

const head = (): string =>
  group(
    mirrored(
      antler() + form('M-28 -22Q-50 -38 -66 -22Q-50 -2 -28 -10Z', COAT, 2.6, flat(oval(-46, -20, 11, 5), '#e8a8a0')),
    ),
    form('M-8 38Q10 44 28 36Q26 62 8 80Q-4 62 -8 38Z', '#cfcac0', 2.2, line('M9 48V70', 1.6)),
    form(
      'M-32 -14C-34 -52 34 -52 34 -14Q34 6 34 22C36 52 -12 54 -16 26Q-30 10 -32 -14Z',
      COAT,
      3.2,
      dot(-8, -30, 3, ANTLER) + dot(4, -26, 2.4, ANTLER) + dot(14, -31, 3, ANTLER),
    ),
    hoodedEye(-12, -4, 8.6, '#b0a0a8', '#ffe890'),
    hoodedEye(20, -4, 7.6, '#b0a0a8', '#ffe890'),
    line('M-28 -20Q-14 -20 0 -10', 5.4),
    line('M34 -22Q22 -20 10 -10', 5.4),
    form(
      'M-8 30Q12 38 32 29Q28 44 12 44Q-2 43 -8 30Z',
      WHITE,
      2,
      times(4, (i) => rule(`M${i * 8} 32v12`, 1.2)),
    ),
    form('M2 17Q14 12 26 17Q22 29 14 29Q6 28 2 17Z', '#4a3a3a', 2),
    form('M-12 -38L-10 -56Q2 -64 14 -56L14 -38Z', ROBE.sash, 2.4, dot(2, -49, 4, BRIGHT)),
  );

const staff = (): string =>
  group(
    limb('M0 158C-8 100 10 60 0 0S8 -60 0 -90C-8 -130 36 -132 32 -104Q28 -92 18 -100', 8, 11, '#6a4a34'),
    rule('M28 -94V-76', 2, RED),
    at(26, -74, gourd(JADE), 0.95, -4),
  );

const prescription = (): string =>
  form('M-24 -4H26L22 66L12 60L2 68L-10 60L-22 66Z', WHITE, 2.4) + at(0, 34, flip(character('心', 38, RED)));

const body = (): string =>
  group(
    raisedSleeve(ROBE) + longRobe(ROBE) + foldedSleeve(ROBE),
    hinge('prop', [110, -164], at(110, -164, staff()), fist(110, -164, COAT, 15)),
    along('off', at(-8, -132, prescription(), 1, 5), fist(-10, -138, COAT, 15)),
    at(6, -244, onNeck(head()), 1.14, 3),
  );

export const whiteDeerElder: Figure = { head, body, scale: 0.97, portraitZoom: 0.92 };
