import { cloud } from '../../../brush/motifs';
import { BRIGHT, GOLD, JADE, RED, SKIN, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb } from '../../../brush/strokes';
import { at, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { cloudWeave, robed } from '../../../figures/parts/dress';
import { glare, humanFace, mirrored, MOUTH, TONGUE } from '../../../figures/parts/face';
import type { Robe } from '../../../figures/parts/robed-body';
import { tassel } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';

const HAIR = '#2c2834';
const BREEZE = '#d4ece4';
const ROBE: Robe = { cloth: '#6aa4c4', border: WHITE, sash: '#d8a040', pattern: () => cloudWeave('#d8ecf4') };

const head = (): string =>
  group(
    at(
      3,
      0,
      mirrored(
        limb('M-34 -36Q-58 -30 -54 -6', 5, 2, RED) + ball(-28, -46, 16, HAIR) + limb('M-39 -33L-17 -39', 4, 4, RED),
      ),
    ),
    humanFace(SKIN, flat(oval(4, 14, 44, 12), '#e5705a', 0.3)),
    form('M-34 2C-46 -54 48 -54 38 0Q34 -20 16 -24L6 -14L-2 -24Q-26 -22 -34 2Z', HAIR, 2.6),
    at(5, 0, glare(WHITE, '#4a2c1c'), 0.76),
    form(
      'M-11 13Q6 7 23 12Q24 38 6 38Q-12 38 -11 13Z',
      MOUTH,
      2.4,
      flat(box(-12, 8, 36, 8), WHITE) + flat(oval(6, 36, 11, 8), TONGUE),
    ),
  );

/** Only gold will knock the fruit down. */
const goldenMallet = (): string =>
  limb('M0 50V-110', 7, 7, GOLD) +
  form(oval(0, -128, 21, 25), BRIGHT, 3, rule(oval(0, -128, 9, 25), 1.6, WOOD)) +
  at(0, -100, tassel(), 1.1);

const fruit = (): string =>
  group(
    form(oval(0, -12, 15, 13), '#d8e8a8', 2),
    form('M0 -44q6 -14 18 -10q-4 12 -18 10Z', JADE, 1.6),
    ball(0, -32, 13, '#f4e8bc', 2),
    rule('M-8 -33q3 3 5 0M3 -33q3 3 5 0M-2 -26h4M-9 -14l8 3M9 -14l-8 3', 1.4),
  );

const tray = (): string => at(6, -16, fruit()) + form('M-30 -20H42Q34 -6 6 -6Q-22 -6 -30 -20Z', RED, 2.4);

const body = (): string =>
  group(
    at(-70, -190, cloud(BREEZE, JADE), 0.7),
    at(0, -34, robed(ROBE, SKIN, at(0, 0, goldenMallet(), 1.2, 7), at(-6, 14, tray(), 1.1)), 0.84),
    at(-30, -28, cloud(BREEZE, JADE), 1),
    at(46, -24, flip(cloud(BREEZE, JADE)), 0.84),
    at(2, -246, onNeck(head()), 1.34, 5),
  );

export const noviceQingfeng: Figure = { head, body, scale: 1, portraitZoom: 0.96 };
