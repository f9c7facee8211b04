import { BRIGHT, RED, WOOD } from '../../../brush/palette';
import { form, limb, line } from '../../../brush/strokes';
import { at, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { warBoot } from '../../../figures/parts/dress';
import { glare, mirrored, roar } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { mail } from '../../../figures/parts/patterns';
import { gourd } from '../../../figures/parts/props';
import {
  type Armour,
  barrelChest,
  beastBuckle,
  cape,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { hinge, onNeck } from '../../../figures/rig';
import { broadNose, ogreFace } from '../parts/horn-king';

const HIDE = '#d87848';
const BEARD = '#4a2428';
const ARMOUR: Armour = { plate: '#d8a434', trim: '#8a4c1c', cloth: RED };

const head = (): string =>
  group(
    form(shag(2, 16, 46, 42, 15, 13), BEARD, 3),
    ogreFace(HIDE, flat('M-44 -18Q-20 -26 3 -36Q24 -26 48 -18V-50H-44Z', BEARD)),
    at(
      3,
      0,
      mirrored(
        form(
          'M-12 -32Q-34 -46 -28 -82Q-62 -52 -36 -20Q-22 -20 -12 -32Z',
          BRIGHT,
          2.8,
          rule('M-46 -36l24 -8M-48 -52l20 -2', 1.6),
        ),
      ),
    ),
    at(4, -2, glare('#ffe060', RED, BEARD)),
    at(4, 22, roar(), 0.95),
    at(4, 0, mirrored(line('M-2 18Q-26 12 -40 30', 7, BEARD))),
    broadNose('#c0603c'),
  );

const plantainFan = (): string =>
  limb('M0 30V-40', 5, 5, WOOD) +
  form(
    'M0 -30C-50 -50 -44 -130 -8 -134L0 -124L8 -134C44 -130 50 -50 0 -30Z',
    '#4c9458',
    3,
    rule('M0 -30V-124', 2) + mirrored(times(4, (i) => rule(`M0 ${-46 - i * 18}l-36 -22`, 1.4))),
  );

const body = (): string =>
  group(
    cape('#8a2028'),
    at(-62, -186, plantainFan(), 1.02, -20),
    heavyLegs(BEARD, BRIGHT, warBoot),
    tassets(ARMOUR),
    barrelChest(ARMOUR.plate, mail(-100, -206, 13, 13, ARMOUR.trim)),
    limb('M-80 -104Q4 -76 82 -104', 15, 15, RED),
    beastBuckle(6, -92),
    restingArm(HIDE, BRIGHT),
    weaponArm(HIDE, ''),
    pauldrons(RED, BRIGHT),
    at(0, -246, onNeck(head()), 1.16, -2),
    hinge(
      'prop',
      [110, -164],
      line('M102 -270C70 -282 140 -292 124 -304C110 -314 76 -306 84 -322', 6, '#b088d0'),
      at(104, -264, gourd('#a02c5c'), 2.1),
      fist(110, -164, HIDE),
    ),
  );

export const goldHorn: Figure = { head, body, scale: 1, portraitZoom: 0.86 };
