import { GOLD, INK, RED, WHITE } from '../../../brush/palette';
import { box } from '../../../brush/shapes';
import { form, limb } from '../../../brush/strokes';
import { at, dot, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { leafEar } from '../../../figures/parts/beasts';
import { warBoot } from '../../../figures/parts/dress';
import { glare, mirrored, MOUTH } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { sparkle } from '../../../figures/parts/props';
import {
  type Armour,
  beastBuckle,
  cape,
  cuirass,
  heavyLegs,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { sabre } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';

const INDIGO = '#4c74b0';
const MANE = '#c0382c';
const YELLOW = '#f0c434';
const ARMOUR: Armour = { plate: '#3a3448', trim: GOLD, cloth: MANE };

const head = (): string =>
  group(
    form(shag(0, -4, 52, 50, 15, 17), MANE, 3.2),
    mirrored(at(-36, -4, leafEar(INDIGO), 0.85, 34)),
    form('M-38 -16C-38 -52 42 -52 42 -16L46 20Q36 50 4 50Q-32 50 -42 20Z', INDIGO, 3.4),
    at(3, -4, glare('#ffe060', RED, '#7a1c1c')),
    form('M-26 22Q4 14 34 22Q32 42 4 42Q-24 42 -26 22Z', MOUTH, 2.6, flat(box(-14, 16, 36, 10), WHITE)),
    at(4, 0, mirrored(form('M-16 38Q-38 34 -36 4Q-28 22 -16 26Z', WHITE, 2))),
    form('M-2 -2Q18 0 16 12Q10 16 7 23Q2 14 -6 13Z', '#3c5c94', 2.2),
    limb('M-36 -32Q2 -46 40 -32', 6, 6, YELLOW),
    sparkle(3, -44, 20, INK),
    sparkle(3, -44, 16, WHITE),
  );

/** The stars of Kui, the mansion that he left. */
const constellation = (): string =>
  rule('M-50 -186L-30 -166L-44 -142L-26 -128L-52 -96L-40 -70', 1.8, MANE) +
  group(
    [
      [-50, -186],
      [-30, -166],
      [-44, -142],
      [-26, -128],
      [-52, -96],
      [-40, -70],
    ].map(([x, y]) => dot(x, y, 4, MANE)),
  );

const body = (): string =>
  group(
    cape(YELLOW),
    heavyLegs('#3a3448', GOLD, warBoot),
    tassets(ARMOUR),
    weaponArm(INDIGO, at(110, -162, sabre(), 1.6, 1)),
    cuirass(ARMOUR),
    form(
      'M-68 -210Q-40 -224 -6 -220L50 -116L26 -44Q-30 -30 -84 -50L-58 -116Q-84 -170 -68 -210Z',
      YELLOW,
      3.8,
      at(12, 0, constellation()) + rule('M-6 -220L50 -116L26 -44', 12, '#b87c1c'),
    ),
    limb('M-56 -116Q2 -102 56 -116', 13, 13, MANE),
    beastBuckle(8, -110),
    restingArm(YELLOW, ARMOUR.plate, INDIGO),
    at(2, -244, onNeck(head()), 1.2, 2),
  );

export const yellowRobe: Figure = { head, body, scale: 1, portraitZoom: 0.88 };
