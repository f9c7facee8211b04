import {
  at,
  ball,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  GOLD,
  group,
  limb,
  line,
  oval,
  RED,
  rule,
  STEEL,
  times,
  WHITE,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { mail } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { talon } from '../../../figures/parts/talon';
import { type Armour, cuirass, pauldrons, restingArm, tassets, weaponArm } from '../../../figures/parts/warlord-body';
import { halberdHead, polearm } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';

const PLUME = '#f0b830';
const RUST = '#b8601c';
const ARMOUR: Armour = { plate: '#2c2c44', trim: BRIGHT, cloth: RED };

const head = (): string =>
  group(
    [-76, -50, -24, 2].map((turn) =>
      at(-4, -14, form('M-10 0Q-18 -36 0 -62Q14 -34 10 0Z', PLUME, 2.6, flat(oval(0, -62, 20), RED)), 1, turn),
    ),
    form(shag(-2, 14, 38, 28, 13, 12), WHITE, 3),
    form(
      'M-38 0C-40 -44 36 -46 38 -6Q36 24 4 28Q-34 28 -38 0Z',
      PLUME,
      3.2,
      flat('M-40 -14L4 -2L40 -18V6L4 12L-30 8Z', '#28507c'),
    ),
    at(4, -2, glare(WHITE, RED, '#5a2c14'), 0.86),
    form('M4 18L44 26Q26 42 2 32Z', '#4a4450', 2.6),
    form(
      'M0 10Q16 -4 38 2Q64 12 54 44Q42 20 -4 25Z',
      '#6a6474',
      3,
      dot(22, 8, 2.4) + line('M34 6Q50 12 52 26', 3.4, WHITE, 0.6),
    ),
    at(6, -24, flame(), 0.42) + ball(6, -28, 6.5, '#7fd0d0', 2),
  );

const goldenWing = (): string =>
  group(
    times(7, (i) =>
      at(
        -108 + i * i * 0.7,
        -310 + i * 19,
        form(
          'M-9 -8Q-16 40 0 92Q16 40 11 -8Z',
          i % 2 ? RUST : PLUME,
          2.8,
          flat(oval(0, 92, 22), '#5a2c14') + rule('M0 0V70', 1.3),
        ),
        1,
        20 - i * 0.5,
      ),
    ),
    form(
      'M-40 -204Q-52 -270 -84 -296Q-100 -316 -98 -344Q-132 -312 -122 -278L-112 -280L-114 -254L-102 -258L-102 -232L-90 -238L-86 -208Z',
      PLUME,
      3.4,
      mail(-128, -300, 6, 8, RUST),
    ),
  );

const body = (): string =>
  group(
    mirrored(goldenWing()),
    [-28, 28, 0].map((turn) => at(0, -90, form('M-14 0L-18 60L0 78L18 60L14 0Z', RUST, 2.8), 1, turn)),
    mirrored(
      limb('M-44 -50L-48 -14', 14, 11, GOLD) + talon(-48, 0, GOLD) + form(shag(-40, -62, 22, 20, 9, 7), PLUME, 3),
    ),
    at(
      0,
      -8,
      group(
        tassets(ARMOUR),
        cuirass(ARMOUR),
        ball(4, -152, 20, BRIGHT, 3) + sparkle(4, -152, 14, RED),
        weaponArm(PLUME, at(110, 4, polearm(262, 8, RED, at(0, 0, halberdHead(), 1.5)))),
        restingArm(PLUME, ARMOUR.plate),
        pauldrons(STEEL, RED),
      ),
      0.92,
    ),
    at(2, -244, onNeck(head()), 1.2, 3),
  );

export const goldenRoc: Figure = { head, body, scale: 0.98, portraitZoom: 0.86 };
