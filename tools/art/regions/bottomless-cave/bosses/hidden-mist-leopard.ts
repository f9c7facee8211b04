import { cloud } from '../../../brush/motifs';
import { BRIGHT, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, glare, mirrored, MOUTH, whiskers } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { barrelChest, beastBuckle, heavyLegs, restingArm, weaponArm } from '../../../figures/parts/warlord-body';
import { along, onNeck } from '../../../figures/rig';

const FUR = '#b4bc94';
const SPOT = '#34402e';
const FOG = '#dcdcec';
const SASH = '#5c4a8c';

const rosette = (): string => dot(0, 0, 5, '#8a9458') + rule('M-6 -2Q-4 -8 3 -7M7 -2Q7 5 1 7M-4 6L-6 3', 3, SPOT);

const head = (): string =>
  group(
    mirrored(form(oval(-36, -36, 14, 15), SPOT, 3, dot(-35, -34, 7, FOG))),
    form(
      'M-44 -10C-44 -56 44 -56 44 -10L54 12L44 14Q34 44 0 44Q-34 44 -44 14L-54 12Z',
      FUR,
      3.4,
      mirrored(
        group(
          [
            [-8, -34],
            [-22, -32],
            [-38, 6],
            [-30, 18],
            [-5, -23],
          ].map(([x, y]) => at(x, y, rosette(), 0.6)),
        ),
      ),
    ),
    at(3, -3, glare('#d8f4f0', '#2c8a8c')),
    form('M-24 20Q6 30 34 16Q30 44 6 42Q-18 42 -24 20Z', MOUTH, 2.4),
    [-13, 24].map((x) => fang(x, 24, 22)),
    at(5, 0, mirrored(form('M0 8C-26 2 -30 27 -12 26Q-2 26 0 19Z', WHITE, 2.2) + whiskers(-20, 14, 42))),
    form('M-4 5H14Q12 14 5 16Q-2 14 -4 5Z', SPOT, 2),
  );

const pestle = (): string =>
  form(
    'M-7 60L-14 96Q0 106 14 96L7 60V-40L21 -140Q0 -160 -21 -140L-7 -40Z',
    '#7a8490',
    3.2,
    rule('M-22 -124H22M-18 -96H18M-12 -50H12M-12 76H12', 6, BRIGHT),
  );

const body = (): string =>
  group(
    at(-78, -262, cloud(FOG, SASH), 0.68),
    limb('M-50 -80C-110 -40 -136 -80 -118 -128', 17, 14, FUR),
    [
      [-88, -68],
      [-114, -80],
      [-121, -108],
    ].map(([x, y]) => dot(x, y, 4.4, SPOT)),
    heavyLegs(SASH, '#7a8490', (x) => paw(x - 6, 0, FUR, 1.8)),
    barrelChest(
      FUR,
      staggered(-96, -204, 7, 5, [30, 26], rosette()) +
        flat(oval(8, -126, 38, 54), '#ecead4') +
        rule('M-60 -214L74 -100', 18) +
        rule('M-60 -214L74 -100', 13, SASH),
    ),
    limb('M-72 -88Q0 -62 74 -88', 15, 15, SASH),
    beastBuckle(4, -78),
    weaponArm(FUR, at(110, -162, pestle(), 1, 3)),
    restingArm(FUR, '#7a8490'),
    along('off', at(-88, -170, rosette())),
    at(6, -240, onNeck(head()), 1.26, -4),
    at(-66, -20, cloud(FOG, SASH), 0.75),
    at(66, -14, flip(cloud(FOG, SASH)), 0.6),
  );

export const hiddenMistLeopard: Figure = { head, body, scale: 1.02, portraitZoom: 0.95 };
