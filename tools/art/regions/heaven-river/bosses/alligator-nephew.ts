import { BRIGHT, GOLD, RED, STEEL } from '../../../brush/palette';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, hoodedEye } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
import { type Hide, serpent } from '../../../figures/parts/serpent';
import {
  type Armour,
  cuirass,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const HIDE: Hide = { back: '#4c6c48', belly: '#d8d49c', crest: '#2c4434' };
const ARMOUR: Armour = { plate: '#2c2c38', trim: '#8c94a8', cloth: '#7c3c94' };

const head = (): string =>
  group(
    form(shag(-20, -2, 26, 30, 10, 14), '#b8442e', 2.8),
    [-24, 0].map((x) => limb(`M${x} -30l-8 -24`, 8, 5, '#d9c9a0')),
    form('M-30 14H62Q66 36 44 38L-6 42Q-28 38 -30 14Z', HIDE.belly, 3),
    form(
      'M-38 0C-40 -40 -4 -44 4 -30Q22 -42 28 -14L50 -10C66 -24 78 0 70 18Q30 28 -14 18Q-18 30 -30 26Z',
      HIDE.back,
      3.2,
      group([30, 40, -26].map((x) => dot(x, 2, 3, '#2c4434'))),
    ),
    times(5, (i) => fang(i * 15, 21, i % 2 ? 9 : 14)),
    hoodedEye(-13, -16, 11, HIDE.back, '#f6d860'),
    hoodedEye(15, -19, 9, HIDE.back, '#f6d860'),
    line('M-28 -32L0 -24', 6),
    line('M56 -6q6 -5 9 2', 3.6),
    line('M-22 8Q-18 18 -8 20', 3),
  );

const steelWhip = (): string =>
  group(
    limb('M0 26V-20', 8, 8, RED),
    times(7, (i) => form(`M${-12 + i * 0.8} ${-24 - i * 21}q4 -10 0 -21h${24 - i * 1.6}q-4 10 0 21Z`, STEEL, 2.4)),
    limb('M-18 -22H18', 7, 7, GOLD),
  );

const unclesPass = (): string =>
  rule('M-30 -206L4 -172L40 -206', 4, RED) +
  form('M-16 -168L4 -180L24 -168V-128H-16Z', BRIGHT, 2.6, at(4, -150, flip(character('龙', 30, RED))));

const body = (): string =>
  group(
    serpent('M-30 -90C-70 -20 -132 -30 -116 -110', [50, 36, 22, 3], HIDE),
    heavyLegs(ARMOUR.cloth, '#8c94a8', (x) => paw(x - 6, 0, HIDE.back, 1.8)),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    unclesPass(),
    weaponArm(HIDE.back, at(110, -162, steelWhip(), 1, 4)),
    restingArm(HIDE.back, ARMOUR.plate),
    pauldrons('#8c94a8', ARMOUR.cloth),
    at(-2, -250, onNeck(head()), 1.3, -9),
  );

export const alligatorNephew: Figure = { head, body, scale: 1, portraitZoom: 0.76 };
