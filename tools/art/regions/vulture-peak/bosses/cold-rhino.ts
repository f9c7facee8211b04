import { RED, WHITE } from '../../../brush/palette';
import { ball, form, line } from '../../../brush/strokes';
import { at, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import {
  type Armour,
  beastBuckle,
  cape,
  cuirass,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { polearm } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';
import { rhinoFoot, rhinoHorn, rhinoSkull } from '../parts/rhino';

const HIDE = '#8aa8c4';
const ICE = '#c8ecf4';
const ARMOUR: Armour = { plate: '#2f4a7c', trim: ICE, cloth: '#58a8c4' };

const head = (): string =>
  group(
    form(shag(-4, 26, 48, 26, 14, 10), WHITE, 3),
    rhinoSkull(HIDE),
    form('M-42 -22C-42 -64 18 -66 20 -28Z', ARMOUR.plate, 2.8),
    form(shag(-12, -29, 32, 6, 12, 5), WHITE, 2.2),
    ball(-14, -58, 8, RED),
    hoodedEye(-8, -4, 10, '#5a7aa4'),
    line('M-24 -18L8 -11', 5.4),
    line('M4 36Q26 26 56 33', 3.4),
    [18, 30, 42].map((x, i) => form(`M${x - 5} 45H${x + 5}L${x} ${62 + (i % 2) * 10}Z`, ICE, 1.6)),
    rhinoHorn(ICE, rule('M48 -56L42 -14L50 4M42 -14L30 -4', 1.8, WHITE)),
  );

const iceAxe = (): string =>
  form(
    'M0 -22L8 4L22 -8L34 -18L48 22L36 66L22 54L8 44H-8L-26 26L-8 8Z',
    ICE,
    3,
    rule('M8 6L26 24L8 44M26 24H48M26 24L34 -16M26 24L36 64', 2, WHITE),
  );

const snowflake = (x: number, y: number): string =>
  at(
    x,
    y,
    times(6, (i) => at(0, 0, rule('M0 0V-13M-4 -11L0 -7L4 -11', 2.2, ARMOUR.cloth), 1, i * 60)),
  );

const body = (): string =>
  group(
    cape('#dce8f0'),
    heavyLegs(ARMOUR.cloth, WHITE, (x) => rhinoFoot(x, HIDE)),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    beastBuckle(4, -112),
    weaponArm(HIDE, at(110, 0, polearm(304, 9, ARMOUR.plate, iceAxe()))),
    restingArm(HIDE, WHITE),
    pauldrons(ICE, ARMOUR.plate),
    at(-2, -244, onNeck(head()), 1.24),
    snowflake(-90, -262),
    snowflake(-72, -310),
  );

export const coldRhino: Figure = { head, body, scale: 0.98, portraitZoom: 0.88 };
