import {
  at,
  BRIGHT,
  cloud,
  dot,
  flame,
  flip,
  form,
  GOLD,
  group,
  limb,
  random,
  RED,
  rule,
  times,
  WHITE,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { roundBell } from '../../../figures/parts/bell';
import { glare, mirrored, roar } from '../../../figures/parts/face';
import { bushyTail } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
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
import { onNeck } from '../../../figures/rig';

const FUR = '#e8b848';
const MANE = '#c8701c';
const ARMOUR: Armour = { plate: '#5a3470', trim: BRIGHT, cloth: '#2f7d70' };

const head = (): string =>
  group(
    times(9, (i) => at(0, 4, at(0, -30, flame(MANE), 0.78), 1, i * 32 - 128)),
    mirrored(form('M-32 -24Q-62 -30 -62 6Q-44 4 -34 -6Z', '#8a4a1c', 2.8)),
    form('M-40 -12C-40 -52 40 -52 40 -12Q48 20 30 34H-30Q-48 20 -40 -12Z', FUR, 3.4),
    form('M-6 -32Q-8 -58 8 -76Q6 -54 12 -32Z', WHITE, 2.6, rule('M-6 -42L12 -46M-4 -54L9 -58', 1.4)),
    at(3, -6, glare('#f0fff0', '#8a3ab0', '#8a4a1c'), 0.92),
    at(4, 18, roar(), 1.05),
    at(4, 0, mirrored(form('M0 6C-26 -2 -40 26 -16 25Q-2 25 0 18Z', '#fbe8b8', 2.4))),
    form('M-8 2H16Q14 14 4 15Q-6 14 -8 2Z', '#4a2c2c', 2.2),
  );

const bells = (): string =>
  group(
    at(4, -76, flame(), 0.95),
    at(6, 96, flip(cloud('#8a8490', '#3a343c')), 0.36),
    times(22, () => dot(random(-40, -4), random(56, 130), random(1.4, 3), GOLD)),
    limb('M0 -34C-34 -30 -34 20 0 20S34 -30 0 -34', 3, 3, RED),
    [
      [4, -54],
      [-20, 44],
      [20, 50],
    ].map(([x, y]) => at(x, y, roundBell('#b070c0'), 0.72)),
  );

const body = (): string =>
  group(
    at(-52, -66, bushyTail(MANE, FUR), 1.3, 0),
    heavyLegs(ARMOUR.cloth, GOLD, (x) => paw(x - 6, 0, FUR, 1.8)),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    beastBuckle(4, -112),
    weaponArm(FUR, at(108, -160, bells())),
    restingArm(FUR, ARMOUR.plate),
    pauldrons('#b070c0', ARMOUR.cloth),
    at(0, -244, onNeck(head()), 1.14, 3),
  );

export const saiTaisui: Figure = { head, body, scale: 0.97, portraitZoom: 0.88 };
