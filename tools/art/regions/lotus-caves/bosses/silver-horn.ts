import { WHITE } from '../../../brush/palette';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { straightSword } from '../../../figures/parts/arms';
import { warBoot } from '../../../figures/parts/dress';
import { fang, glare } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { yinYang } from '../../../figures/parts/patterns';
import { grin } from '../../../figures/parts/people';
import {
  type Armour,
  cape,
  cuirass,
  heavyLegs,
  pauldrons,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { along, hinge, onNeck } from '../../../figures/rig';
import { broadNose, ogreFace } from '../parts/horn-king';

const HIDE = '#8ca4c4';
const SILVER = '#e0e6ec';
const ARMOUR: Armour = { plate: '#9aa6b4', trim: WHITE, cloth: '#2c4484' };

const head = (): string =>
  group(
    form(shag(0, -6, 46, 42, 13, 14), WHITE, 3),
    ogreFace(HIDE),
    form(
      'M-11 -26Q-12 -60 14 -84Q8 -54 19 -26Q4 -18 -11 -26Z',
      SILVER,
      2.8,
      rule('M-12 -38q14 4 28 -2M-8 -51q10 3 22 -1M-2 -63h14', 1.6),
    ),
    at(4, -2, glare(WHITE, '#2c64c4', '#24304c')),
    at(4, 24, grin(), 1.1, -6),
    fang(-16, 28, 17),
    broadNose('#748cb0'),
  );

const sevenStars = (): string =>
  group(
    [
      [-3, -32],
      [3, -43],
      [-3, -54],
      [0, -66],
      [3, -80],
      [-3, -92],
      [2, -106],
    ].map(([x, y]) => dot(x, y, 2.6, '#2c64c4')),
  );

/** A peak about 60 tall, small enough to carry. */
const pocketMountain = (): string =>
  form(
    'M-36 0L-26 -30L-17 -24L-4 -62L10 -38L18 -46L36 0Q0 12 -36 0Z',
    '#4f8791',
    2.6,
    flat('M-16 -40L-8 -42L-3 -35L3 -44L12 -42L-4 -66Z', WHITE) + line('M-4 -30L-10 -2', 2) + line('M16 -30L20 -4', 2),
  );

const body = (): string =>
  group(
    cape(ARMOUR.cloth),
    heavyLegs('#24304c', SILVER, warBoot),
    tassets(ARMOUR),
    hinge('off', [-62, -190], limb('M-62 -190Q-116 -186 -104 -244', 38, 27, HIDE)),
    cuirass(ARMOUR),
    yinYang(4, -112, 19),
    weaponArm(HIDE, at(110, -162, straightSword(SILVER, sevenStars()), 1.35, 2)),
    pauldrons(SILVER, ARMOUR.cloth),
    at(10, -240, onNeck(head()), 1.18, 3),
    along('off', at(-98, -266, pocketMountain(), 1.15, -4), fist(-102, -250, HIDE)),
  );

export const silverHorn: Figure = { head, body, scale: 1, portraitZoom: 0.86 };
