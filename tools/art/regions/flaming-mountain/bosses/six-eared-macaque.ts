import { at, BRIGHT, dot, flat, form, group, INK, limb, line, oval, rule, STEEL, times, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { boot, fist } from '../../../figures/parts/limbs';
import { type Armour, cuirass, heavyLegs, weaponArm } from '../../../figures/parts/warlord-body';
import { along, hinge, onNeck } from '../../../figures/rig';

const FUR = '#5c5468';
const FACE = '#e4dce0';
const ARMOUR: Armour = { plate: '#c8982e', trim: '#5a3a14', cloth: '#3a3478' };

const ear = (turn: number): string =>
  at(0, 0, form('M-30 -10Q-52 -18 -68 0Q-52 16 -30 10Z', FACE, 2.6, flat(oval(-50, 0, 10, 4.6), '#c0608a')), 1, turn);

const head = (): string =>
  group(
    form(shag(0, -4, 38, 36, 14, 13), FUR, 3),
    mirrored(ear(30) + ear(2) + ear(-26)),
    form(oval(0, -1, 38, 38), FUR, 2),
    form(
      'M4 -14C-8 -32 -32 -22 -28 0Q-26 8 -20 12C-26 46 36 46 30 12Q36 6 36 -2C38 -24 14 -30 4 -14Z',
      FACE,
      2.2,
      flat(oval(-11, -4, 15, 13) + oval(20, -4, 14, 13), '#6a5ac0', 0.8),
    ),
    at(4, -2, glare('#e8fff0', '#2fb08c'), 0.76),
    dot(2, 11, 1.6) + dot(9, 11, 1.6),
    form(
      'M-17 15Q6 24 28 13Q24 34 6 34Q-12 33 -17 15Z',
      WHITE,
      2.2,
      rule('M-14 22L-7 29L-1 23L6 30L12 23L18 28L24 20', 1.6),
    ),
    at(2, 0, mirrored(limb('M-37 -22Q-20 -32 -8 -29C0 -29 -1 -41 -8 -39', 4.5, 3, STEEL))),
  );

/** The face that he wears to pass for Wukong. */
const mask = (): string =>
  group(
    form(shag(0, 0, 24, 24, 11, 7), '#a9642c', 2.6),
    form(oval(0, 3, 20, 21), '#fbe3c0', 2, flat('M0 -4C-14 -18 -26 4 0 10C26 4 14 -18 0 -4Z', '#dd5540')),
    mirrored(flat(oval(-8, -1, 4, 3), INK)) + line('M-9 14Q0 21 9 14', 2.6),
    limb('M-21 -14Q0 -22 21 -14', 3, 3, BRIGHT),
  );

const staff = (): string =>
  limb('M0 -8V-336', 10, 10, '#34303c') + limb('M0 -8V-40', 13, 13, STEEL) + limb('M0 -300V-336', 13, 13, STEEL);

const body = (): string =>
  group(
    limb('M-40 -80C-110 -40 -136 -80 -118 -112C-104 -132 -84 -116 -96 -104', 13, 7, FUR),
    at(
      0,
      0,
      group(
        heavyLegs(ARMOUR.cloth, STEEL, (x) => boot(x - 2, 0, 0, '#38323a', 1.8)),
        form(
          'M-54 -118H56L74 -62L44 -70L26 -48L2 -66L-26 -48L-46 -70L-74 -62Z',
          '#e4e0e4',
          3.6,
          times(8, (i) => line(`M${-58 + i * 16} ${-108 + (i % 2) * 18}q9 12 0 30`, 6)),
        ),
        hinge('off', [-62, -192], limb('M-62 -192Q-112 -170 -116 -214', 34, 24, FUR)),
        cuirass(ARMOUR),
        weaponArm(FUR, at(96, 0, staff(), 1.08, 5), FACE),
        form('M-62 -214Q0 -234 64 -214Q44 -176 8 -172L20 -142L0 -150L-10 -174Q-48 -182 -62 -214Z', ARMOUR.cloth, 3.2),
        along('off', at(-116, -258, mask(), 1.25, -12), at(-116, -218, fist(0, 0, FACE, 16), 1, -80)),
      ),
      0.92,
    ),
    at(6, -240, onNeck(head()), 1.26, 4),
  );

export const sixEaredMacaque: Figure = { head, body, scale: 1, portraitZoom: 0.82 };
