import { BRIGHT, PAPER, RED, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { nimbus } from '../../../figures/parts/divinity';
import { blush, mirrored, MOUTH } from '../../../figures/parts/face';
import { fist, paw } from '../../../figures/parts/limbs';
import { patch } from '../../../figures/parts/patterns';
import { bodice, foldedSleeve, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, asEye, asMouth, hinge, onNeck } from '../../../figures/rig';

const GILT = '#ecc068';
const RIVER = '#7cbcd0';
const ROBE: Robe = {
  cloth: '#4a7a9c',
  border: PAPER,
  sash: '#e0902e',
  pattern: () => patch(-76, -120, '#e0902e', 1.5) + patch(40, -160, PAPER, 1.2),
};

const head = (): string =>
  group(
    mirrored(form('M-34 -12C-54 -18 -48 14 -48 34Q-38 44 -34 24Z', GILT, 2.8)),
    form('M-38 -12C-38 -52 38 -52 38 -12C48 26 26 44 2 44C-24 44 -48 26 -38 -12Z', GILT, 3.2),
    at(
      3,
      0,
      mirrored(
        asEye(-18, -1, 9, line('M-29 2Q-18 -9 -7 2', 4.2)) + line('M-30 -11Q-18 -19 -6 -12', 2.6) + blush(-24, 13),
      ),
    ),
    dot(3, -15, 3, RED),
    line('M-2 11Q4 17 10 11', 2.6),
    asMouth(
      3,
      27,
      12,
      form('M-16 20Q4 27 23 19Q18 37 3 37Q-11 36 -16 20Z', MOUTH, 2, flat('M-18 16H26V24Q4 31 -18 25Z', WHITE)),
    ),
    // The hat hides the Buddha, but not his halo.
    form(
      'M-64 -18Q-24 -36 0 -64Q26 -36 66 -20Q0 -30 -64 -18Z',
      '#d8b868',
      3,
      times(7, (i) => rule(`M0 -64L${i * 19 - 57} -18`, 1.2, WOOD)),
    ),
  );

const fish = (): string =>
  form('M-14 0L-28 -9V9Z', '#f08a3c', 1.8) + form(oval(0, 0, 16, 9), '#f08a3c', 2, dot(8, -2, 2));

const boat = (): string =>
  group(
    form(
      'M-140 -104Q-100 -72 0 -72T140 -108Q134 -60 104 -42H-104Q-132 -60 -140 -104Z',
      WOOD,
      3.6,
      line('M-128 -76Q0 -34 130 -78', 2.4) + times(5, (i) => dot(-80 + i * 40, -63, 2.2, BRIGHT)),
    ),
    form(oval(108, -72, 10, 8), WHITE, 2, dot(111, -72, 4)),
  );

const body = (): string =>
  group(
    nimbus(2, -262, 76, '#fbe9a8'),
    mirrored(limb('M-26 -60L-34 -16', 22, 17, GILT)),
    [-36, 32].map((x) => paw(x, -2, GILT, 1.2)),
    at(
      0,
      -22,
      raisedSleeve(ROBE) + form(box(-58, -124, 118, 80), ROBE.cloth, 4) + bodice(ROBE) + foldedSleeve(ROBE),
      0.94,
    ),
    hinge(
      'prop',
      [104, -180],
      limb('M88 -4L118 -330', 7, 6, '#7aa058'),
      times(6, (i) => rule(`M${99 + i * 2.9} ${-160 - i * 31}h8`, 2)),
      fist(104, -180, GILT, 16),
    ),
    along('off', fist(-10, -152, GILT, 16)),
    boat(),
    [-96, 60].map((x) => line(`M${x - 30} -4q14 -14 26 0t26 -2t26 0`, 8, RIVER)),
    at(-92, -24, fish(), 0.9, -16),
    at(4, -252, onNeck(head()), 1.16, -3),
  );

export const cloudFordFerryman: Figure = { head, body, scale: 1, portraitZoom: 0.88 };
