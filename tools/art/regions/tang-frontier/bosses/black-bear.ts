import { cloud } from '../../../brush/motifs';
import { BRIGHT, GOLD, INK, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored, roar } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
import { cassockSeams } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { barrelChest, heavyLegs, restingArm, weaponArm } from '../../../figures/parts/warlord-body';
import { polearm, spearhead, tassel } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';

const FUR = '#403a46';
const MUZZLE = '#c0a080';
const IRON = '#5a6070';

const helmet = (): string =>
  group(
    at(0, -78, tassel(), 0.9, 50),
    form('M-4 -58L0 -88L4 -58Z', BRIGHT, 2.2),
    form(
      'M-30 -34C-30 -72 30 -72 30 -34Q0 -42 -30 -34Z',
      IRON,
      3.2,
      rule('M0 -64V-38M-14 -60Q-20 -48 -18 -36M14 -60Q20 -48 18 -36', 1.6, BRIGHT),
    ),
    limb('M-32 -34Q0 -44 32 -34', 6, 6, GOLD),
    ball(2, -40, 5.5, RED, 2),
  );

const head = (): string =>
  group(
    mirrored(form(oval(-42, -36, 17), FUR, 3.4, dot(-41, -35, 9, '#9a7068'))),
    form(shag(0, 4, 50, 44, 22, 7), FUR, 3.6, at(4, 0, mirrored(flat(oval(-20, -12, 18, 14), '#6a6070')))),
    helmet(),
    at(4, -6, glare('#ffd84d', RED), 0.92),
    form('M-24 30C-26 -10 38 -10 36 30C36 62 -24 62 -24 30Z', MUZZLE, 3),
    at(6, 24, roar(), 0.86),
    line('M6 12V24', 3),
    form('M-7 4Q6 -2 19 4Q16 16 6 17Q-4 16 -7 4Z', '#2f2a2c', 2, flat(oval(9, 4, 4, 1.8), WHITE, 0.7)),
    line('M-34 -30L-26 14', 3, '#c9a8a0'),
  );

/** Stolen, and cut for a much thinner monk. */
const cassock = (): string =>
  group(
    form(
      'M-76 -206L-40 -222Q-10 -140 90 -134Q102 -100 76 -76Q30 -66 0 -54Q-40 -30 -96 -34Q-84 -60 -92 -100Q-96 -160 -76 -206Z',
      '#c43a2a',
      4,
      cassockSeams('#78d0d8') +
        line('M-60 -180Q-50 -100 40 -78', 4, INK, 0.6) +
        line('M-76 -140Q-70 -84 -30 -62', 4, INK, 0.6) +
        rule('M-40 -222Q-10 -140 90 -134M76 -76Q30 -66 0 -54Q-40 -30 -96 -34', 14, BRIGHT),
    ),
    rule(oval(-14, -160, 10), 9) + rule(oval(-14, -160, 10), 4.6, '#9fe0c0'),
    sparkle(56, -100, 12),
    sparkle(-34, -76, 9),
  );

const body = (): string =>
  group(
    [
      [-86, -236],
      [-96, -20],
    ].map(([x, y]) => at(x, y, cloud('#5c5868', INK), 0.55)),
    heavyLegs(FUR, IRON, (x) => paw(x - 6, 0, FUR, 1.85)),
    barrelChest(FUR, flat('M-34 -196Q14 -166 62 -200Q50 -150 14 -150Q-22 -154 -34 -196Z', WHITE)),
    cassock(),
    weaponArm(FUR, at(108, 0, polearm(272, 9, '#2f2a2c', at(0, 0, spearhead('#2f2a3c', '#a8b4bc'), 1.7)), 1, 1.5)),
    at(-10, -4, restingArm(FUR, GOLD)),
    at(6, -238, onNeck(head()), 1.14, 2),
  );

export const blackBear: Figure = { head, body, scale: 0.99, portraitZoom: 0.86 };
