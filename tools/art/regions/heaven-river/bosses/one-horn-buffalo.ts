import { BRIGHT, GOLD, INK, RED, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoof, leafEar } from '../../../figures/parts/beasts';
import { BONE } from '../../../figures/parts/bones';
import { fang, glare, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { sparkle } from '../../../figures/parts/props';
import {
  type Armour,
  barrelChest,
  beastBuckle,
  cape,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
} from '../../../figures/parts/warlord-body';
import { polearm, sabre, tridentHead } from '../../../figures/parts/weapons';
import { hinge, onNeck } from '../../../figures/rig';

const HIDE = '#446c78';
const MUZZLE = '#a8c0c0';
const ARMOUR: Armour = { plate: '#6c2c28', trim: GOLD, cloth: '#2c2a3c' };

const head = (): string =>
  group(
    at(3, 0, mirrored(at(-38, -14, leafEar(HIDE), 0.95, -8))),
    form('M-42 -14C-42 -52 48 -52 48 -14L40 30H-34Z', HIDE, 3.4),
    form(shag(3, -36, 24, 8, 9, 10), '#24303c', 2.4),
    form(
      'M-12 -26Q-16 -62 16 -82Q8 -54 20 -26Q4 -18 -12 -26Z',
      BONE,
      2.8,
      rule('M-14 -38q16 5 32 -2M-10 -52q12 4 24 -1', 1.6),
    ),
    at(4, -4, glare('#ffe060', RED)),
    form(oval(5, 28, 40, 23), MUZZLE, 3),
    at(5, 0, mirrored(flat(oval(-16, 19, 6, 4.4), INK) + fang(-25, 37, -13))),
    line('M-24 38Q5 32 34 38', 3.4),
  );

/** The ring was once through his nose. */
const diamondRing = (): string =>
  group(
    rule(oval(0, 0, 30), 14),
    rule(oval(0, 0, 30), 8.5, '#f0f4f8'),
    sparkle(20, -22, 15, BRIGHT),
    sparkle(-24, 14, 9, BRIGHT),
  );

const body = (): string =>
  group(
    cape('#d8a434'),
    at(-34, -150, polearm(130, 6, WOOD, tridentHead()), 0.82, -14),
    at(-66, -210, flip(sabre(3)), 0.95, -32),
    heavyLegs(HIDE, GOLD, (x) => hoof(x - 2, 0, 1.8)),
    tassets(ARMOUR),
    hinge('arm', [60, -190, 0.5], limb('M60 -190Q112 -184 102 -244', 42, 30, HIDE)),
    barrelChest(
      HIDE,
      flat(oval(8, -130, 54, 56), MUZZLE) +
        mirrored(line('M-54 -178Q-26 -156 0 -176', 3)) +
        rule('M-62 -212L70 -104', 16) +
        rule('M-62 -212L70 -104', 11, ARMOUR.plate),
    ),
    limb('M-78 -100Q4 -74 80 -100', 17, 17, ARMOUR.plate),
    beastBuckle(6, -88),
    restingArm(HIDE, GOLD),
    pauldrons(ARMOUR.plate, GOLD),
    at(0, -244, onNeck(head()), 1.2, 2),
    hinge('prop', [102, -252], at(102, -288, diamondRing()), fist(102, -252, HIDE)),
  );

export const oneHornBuffalo: Figure = { head, body, scale: 1, portraitZoom: 0.84 };
