import {
  at,
  BRIGHT,
  flat,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  oval,
  plaque,
  RED,
  rule,
  STEEL,
  times,
  WHITE,
  WOOD,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored, MOUTH } from '../../../figures/parts/face';
import {
  type Armour,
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

const HIDE = '#5c5058';
const MANE = '#8f2f26';
const ARMOUR: Armour = { plate: '#3c4352', trim: GOLD, cloth: RED };

const horn = (): string =>
  form(
    'M-24 -34C-54 -34 -68 -50 -60 -98C-102 -58 -88 -8 -34 -10Z',
    '#f0e2bc',
    3.8,
    times(4, (i) =>
      line(`M${-42 - i * 8} ${-38 - i * 4}q${-9 - i * 5} ${12 - i * 3} ${-3 - i * 8} ${30 - i * 6}`, 2, WOOD),
    ) + flat(oval(-64, -98, 24), INK, 0.7),
  );

const head = (): string =>
  group(
    form(
      'M-30 -44L-52 -30L-48 -14L-66 8L-52 14L-62 40L-42 38L-40 60L-20 52L0 70L20 54L42 60L42 40L60 36L50 14L60 0L44 -30Z',
      MANE,
      3.4,
    ),
    mirrored(
      form('M-36 -10Q-62 -14 -74 6Q-52 18 -34 6Z', HIDE, 3, flat('M-42 -2Q-56 -4 -64 5Q-52 9 -42 -2Z', '#c98078')) +
        horn(),
    ),
    form('M-40 -18C-40 -56 40 -56 40 -18Q44 10 32 30L-30 30Q-44 10 -40 -18Z', HIDE, 3.8),
    form(
      'M-24 -38Q-22 -58 -10 -62L-8 -54Q0 -74 12 -76Q8 -62 16 -56L24 -62Q30 -46 22 -36L12 -36L3 -20L-8 -36Z',
      '#c7452c',
    ),
    at(5, 0, glare('#ffd84d', RED), 0.98),
    form('M-22 38Q8 70 36 38Z', MOUTH, 3, flat('M-22 38H36V48H-22Z', WHITE)),
    form('M-26 24C-24 0 38 0 40 24C42 46 -28 48 -26 24Z', '#b99a90', 3.4),
    at(
      7,
      0,
      mirrored(
        form('M-29 44Q-43 34 -40 18Q-31 32 -21 38Z', WHITE, 2) + at(-14, 22, flat(oval(0, 0, 6.5, 4), INK), 1, 35),
      ),
    ),
    limb('M-3 26C-12 56 28 56 19 26', 3.6, 3.6, BRIGHT),
  );

const axe = (): string =>
  group(
    form('M-4 -14L-30 -2L-4 12Z', STEEL),
    form(
      'M2 -18Q24 -20 32 -48C72 -26 72 30 30 52Q24 22 2 20Z',
      '#8e9ba2',
      3.6,
      rule('M34 -48C72 -26 72 30 32 52', 17, '#eef0e6') + line('M18 4C14 -14 40 -14 36 2C34 10 24 6 27 0', 3),
    ),
    form('M-7 -28L0 -60L8 -28Z', STEEL),
    limb('M0 -22V22', 13, 13, GOLD),
  );

const body = (): string =>
  group(
    cape(MANE),
    heavyLegs('#4a3c3c', GOLD, (x) =>
      at(x, 0, form('M-20 -24L20 -24L27 1L-24 1Z', '#2f2a2c', 3.4, rule('M6 -14L8 0', 2.4, '#8c8080'))),
    ),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    form(plaque(-24, -128, 56, 34, 7), BRIGHT),
    rule('M-15 -103V-119H0V-105H-8V-112M23 -119V-103H8V-117H16V-110', 2.4, '#7a4a14'),
    weaponArm(HIDE, at(108, 0, polearm(304, 9, '#4a3a34', at(0, 0, axe(), 0.85)), 1, 1)),
    restingArm(HIDE, GOLD),
    mirrored(form('M-84 -212L-104 -240L-68 -224Z', WHITE)),
    pauldrons(GOLD, ARMOUR.plate),
    at(6, -234, onNeck(head()), 1.08, 4),
  );

export const bullDemonKing: Figure = { head, body, scale: 0.96, portraitZoom: 0.8 };
