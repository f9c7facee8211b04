import { at, ball, box, BRIGHT, dot, fade, flat, form, group, JADE, limb, line, RED } from '../../brush';
import type { Figure } from '../../figures/figure';
import { warBoot } from '../../figures/parts/dress';
import { fang, mirrored } from '../../figures/parts/face';
import { shag } from '../../figures/parts/fur';
import { yinYang } from '../../figures/parts/patterns';
import {
  type Armour,
  cape,
  cuirass,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../figures/parts/warlord-body';
import { asEye, asMouth, onNeck } from '../../figures/rig';

const LIGHT = '#ece4d0';
const DARK = '#4a4460';
const ARMOUR: Armour = { plate: '#b08a48', trim: '#4a3418', cloth: JADE };

/** Wukong's face, of which one half is always in shadow. */
const head = (): string =>
  group(
    form(shag(0, -4, 40, 38, 14, 12), LIGHT, 3, flat(box(-70, -70, 72, 140), DARK)),
    ball(-46, 4, 11, DARK) + ball(48, 4, 11, LIGHT),
    form(
      'M2 -14C-10 -32 -34 -22 -30 0Q-28 8 -22 12C-28 46 34 46 28 12Q34 6 34 -2C36 -24 12 -30 2 -14Z',
      '#fbe3c0',
      2.2,
      flat(box(-40, -40, 42, 90), '#8a80a8'),
    ),
    asEye(-15, -2, 9, form('M-26 -10L-4 -1Q-20 10 -26 -10Z', '#ff7a5a', 2, dot(-15, -2, 3))) +
      line('M-30 -18Q-16 -12 -1 -4', 6),
    asEye(18, 0, 8.5, line('M9 0Q18 8 28 -1', 3.6)),
    asMouth(2, 25, 11, line('M-16 18Q2 34 20 19', 3.4)) + fang(-8, 24, 9),
    at(2, 0, mirrored(limb('M-37 -22Q-20 -32 -8 -29C0 -29 -1 -41 -8 -39', 4.5, 3, BRIGHT))),
    mirrored(line('M-8 -42C-20 -86 -70 -84 -88 -46', 7, RED)),
  );

const staff = (): string =>
  limb('M0 -6V-320', 10, 10, RED) + limb('M0 -6V-40', 13, 13, BRIGHT) + limb('M0 -286V-320', 13, 13, BRIGHT);

const body = (): string =>
  group(
    fade(0.85, yinYang(0, -214, 108)),
    cape(DARK),
    heavyLegs(DARK, BRIGHT, warBoot),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    yinYang(2, -158, 26),
    restingArm(DARK, BRIGHT),
    weaponArm(LIGHT, at(102, 0, staff(), 1, 3)),
    pauldrons(BRIGHT, JADE),
    at(6, -240, onNeck(head()), 1.26),
  );

export const otherSelf: Figure = { head, body, scale: 1 };
