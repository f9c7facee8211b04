import { BRIGHT, GOLD, JADE, RED, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored, roar, whiskers } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
import { pennant } from '../../../figures/parts/props';
import {
  type Armour,
  beastBuckle,
  cuirass,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { glaiveHead, polearm } from '../../../figures/parts/weapons';
import { along, onNeck } from '../../../figures/rig';

const FUR = '#e48428';
const ARMOUR: Armour = { plate: '#2c5248', trim: GOLD, cloth: RED };

const stripes = (): string =>
  mirrored(
    times(3, (i) => line(`M-56 ${-12 + i * 13}q14 -2 26 ${7 - i * 2}`, 6.5)) +
      line('M-40 -40q10 2 16 11', 6) +
      flat(oval(-19, -13, 15, 12), WHITE),
  ) +
  // Every tiger wears the character for king on his brow.
  at(4, 0, line('M-12 -42H12', 4.6) + line('M-9 -34H9', 4.4) + line('M-13 -25H13', 4.6) + rule('M0 -42V-25', 3.4));

const head = (): string =>
  group(
    mirrored(form(oval(-37, -42, 16, 17), '#4a3430', 3.4, dot(-36, -40, 9, '#f3dcc0'))),
    form(shag(0, 14, 54, 36, 15, 13), WHITE, 3.2),
    form('M-46 -14C-46 -60 46 -60 46 -14L55 8L45 11L48 24Q24 44 0 44Q-24 44 -48 24L-45 11L-55 8Z', FUR, 3.6, stripes()),
    at(4, -3, glare('#ffe060', JADE)),
    form(oval(6, 42, 24, 18), WHITE, 2.8),
    at(6, 22, roar()),
    at(
      6,
      0,
      mirrored(
        form('M0 8C-30 0 -36 30 -14 29Q-2 28 0 20Z', WHITE, 2.4, dot(-18, 17, 1.3) + dot(-12, 21, 1.3)) +
          whiskers(-24, 16, 40),
      ),
    ),
    form('M-5 5H17Q14 16 6 18Q-2 16 -5 5Z', '#c9605a', 2.4),
  );

const backFlag = (turn: number): string =>
  at(-10, -170, polearm(168, 3, WOOD, pennant(RED, BRIGHT) + ball(0, -3, 5, BRIGHT)), 1, turn);

const body = (): string =>
  group(
    backFlag(-12),
    backFlag(-33),
    flip(backFlag(-14)),
    limb('M-50 -76C-100 -40 -134 -70 -116 -112', 17, 14, FUR),
    rule('M-88 -68l-2 14M-103 -71l-8 11M-112 -83l-13 4M-111 -99l-14 -2', 5),
    heavyLegs('#7a2a24', GOLD, (x) => paw(x - 6, 0, FUR, 1.8)),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    beastBuckle(4, -112),
    weaponArm(FUR, at(104, 0, polearm(232, 9, '#5a2420', glaiveHead()), 1, 2)),
    restingArm(FUR, ARMOUR.plate),
    along(
      'off',
      times(2, (i) => line(`M${-110 + i * 3} ${-160 - i * 12}q12 -2 24 5`, 6)),
    ),
    pauldrons(GOLD, ARMOUR.plate),
    at(6, -232, onNeck(head()), 1.12, 3),
  );

export const generalYin: Figure = { head, body, scale: 0.97, portraitZoom: 0.92 };
