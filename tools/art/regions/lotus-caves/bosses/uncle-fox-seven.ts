import { RED, WHITE, WOOD } from '../../../brush/palette';
import { form, limb, line } from '../../../brush/strokes';
import { at, flip, group } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, fang, glare, mirrored } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { mail } from '../../../figures/parts/patterns';
import {
  type Armour,
  cuirass,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { halberdHead, polearm } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';
import { foxFace, foxTail } from '../parts/fox';

const FUR = '#b85428';
const CUB = '#e8984c';
const ARMOUR: Armour = { plate: '#5c6438', trim: '#c8b878', cloth: WHITE };

const head = (): string =>
  group(
    form('M-4 34Q-4 60 12 72Q12 56 22 34Z', WHITE, 2.2),
    foxFace(FUR),
    at(6, -2, glare('#ffe060', '#4c8444'), 0.85),
    line('M-26 -20L-12 12', 2.6, '#f0b898'),
    fang(22, 28, 11),
    at(9, 0, mirrored(line('M-6 22Q-34 14 -40 40', 3.4))),
    // He is in mourning for his sister.
    form('M-34 -26L-66 -22L-58 -12L-66 2Z', WHITE, 2),
    limb('M-34 -26Q3 -38 40 -26', 10, 10, WHITE),
    at(4, -32, flip(character('七', 15, RED))),
  );

const relative = (x: number, y: number, turn: number): string =>
  at(x, y, foxFace(CUB) + eye(-12, -6, 9) + eye(24, -6, 9), 0.46, turn);

const body = (): string =>
  group(
    at(-36, -70, foxTail(FUR, WHITE), 0.9, -96),
    relative(-78, -286, -6),
    relative(-110, -246, -22),
    relative(-70, -240, 4),
    form('M-132 -228H-40L-48 -130H-118Z', '#c8a256', 3.4, mail(-136, -222, 7, 9, WOOD)),
    heavyLegs('#4a3034', '#c8b878', (x) => paw(x - 6, 0, '#4a3034', 1.7)),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    limb('M-46 -208L44 -122', 8, 8, WOOD),
    weaponArm(FUR, at(108, 0, polearm(284, 8, '#5a2420', at(0, 0, halberdHead(), 1.3)))),
    restingArm(FUR, ARMOUR.plate),
    pauldrons('#c8b878', ARMOUR.plate),
    at(12, -240, onNeck(head()), 1.3, 3),
  );

export const uncleFoxSeven: Figure = { head, body, scale: 0.98, portraitZoom: 0.86 };
