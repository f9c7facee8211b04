import {
  at,
  ball,
  dot,
  flat,
  form,
  GOLD,
  group,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { fang, mirrored, MOUTH } from '../../../figures/parts/face';
import { patch } from '../../../figures/parts/patterns';
import { gourd } from '../../../figures/parts/props';
import { barrelChest, heavyLegs, restingArm, weaponArm } from '../../../figures/parts/warlord-body';
import { tassel } from '../../../figures/parts/weapons';
import { along, asEye, onNeck } from '../../../figures/rig';

const BACK = '#6c7c54';
const BELLY = '#eadfb4';
const FIN = '#b8843c';

const head = (): string =>
  group(
    form(
      'M-56 8C-56 -52 60 -52 62 8C62 48 -56 48 -56 8Z',
      BACK,
      3.6,
      flat('M-60 20Q4 0 66 18V50H-60Z', BELLY) +
        [
          [-40, -8],
          [-8, -26],
          [12, -20],
          [48, -6],
        ]
          .map(([x, y]) => dot(x, y, 4, '#48563a'))
          .join(''),
    ),
    asEye(-24, -18, 12, ball(-24, -18, 12, WHITE, 2.4), dot(-28, -16, 3.6)),
    asEye(34, -19, 11, ball(34, -19, 11, WHITE, 2.4), dot(38, -22, 3.4)),
    form('M-38 14Q4 -6 48 12Q50 32 4 28Q-40 34 -38 14Z', '#dc9c88', 2.8, flat('M-30 18Q4 4 40 16Q4 24 -30 18Z', MOUTH)),
    fang(-6, 21, -9) + fang(16, 21, -7),
    at(
      4,
      0,
      mirrored(limb('M-36 6C-70 -6 -80 24 -70 54', 5, 1, '#48563a') + limb('M-16 36Q-26 48 -20 60', 3, 1, '#48563a')),
    ),
    form('M-22 -34Q-20 -62 4 -62T28 -34Q4 -40 -22 -34Z', '#3c4352', 2.8, rule('M-22 -37Q4 -44 28 -37', 5, GOLD)),
    at(4, -60, tassel(), 0.8, 176),
  );

const broom = (): string =>
  limb('M0 -30V-250', 6, 6, '#b8a050') +
  form(
    'M-8 -240L-30 -316L-16 -306L-12 -328L-2 -310L8 -330L13 -308L30 -318L8 -240Z',
    '#dcbc68',
    2.8,
    times(5, (i) => line(`M${i * 2 - 4} -244L${i * 9 - 18} -304`, 1.8, WOOD)),
  ) +
  limb('M-8 -250H8', 7, 7, RED);

const body = (): string =>
  group(
    form(
      'M-60 -110Q-104 -110 -104 -160Q-118 -170 -110 -196Q-146 -170 -130 -140Q-144 -130 -142 -106Q-126 -106 -120 -112Q-104 -66 -50 -72Z',
      FIN,
      3.4,
      line('M-112 -130L-122 -172', 2) + line('M-112 -126L-134 -116', 2),
    ),
    heavyLegs(BACK, '#8a9a6c', (x) => at(x, 0, form('M-20 -24H18L42 0L22 -5L12 1L-2 -5L-26 1Z', FIN, 3))),
    weaponArm(BACK, at(104, 0, broom(), 1.02, 2)),
    barrelChest(
      BACK,
      flat(oval(14, -134, 54, 76), BELLY) + times(4, (i) => line(`M-30 ${-176 + i * 20}q44 12 88 0`, 2, '#a89860')),
    ),
    form(
      'M-82 -102Q0 -76 86 -102L80 -58L48 -64L28 -44L0 -60L-30 -46L-52 -66L-80 -58Z',
      '#3c6c94',
      3.4,
      patch(-46, -76, GOLD, 1.3),
    ),
    limb('M-80 -102Q0 -76 84 -102', 9, 9, '#dcbc68'),
    restingArm(BACK, '#3c4352'),
    along('off', at(-74, -108, gourd('#d8903c'), 1.4, 8)),
    at(4, -232, onNeck(head()), 1.2, -4),
  );

export const catfishBenbo: Figure = { head, body, scale: 0.98, portraitZoom: 0.8 };
