import {
  at,
  ball,
  BRIGHT,
  cloud,
  dot,
  flame,
  flip,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  oval,
  PAPER,
  RED,
  times,
  WHITE,
} from '../../brush';
import type { Figure } from '../../figures/figure';
import { glare, mirrored } from '../../figures/parts/face';
import { yinYang } from '../../figures/parts/patterns';
import { barrelChest, restingArm, weaponArm } from '../../figures/parts/warlord-body';
import { onNeck } from '../../figures/rig';

const HIDE = '#6f8fd0';
const BOLT = '#ffe45c';

const bolt = (): string => form('M6 -70L-20 -6H-2L-12 56L24 -20H4L22 -70Z', BOLT, 2.8);

const drum = (): string => ball(0, 0, 22, RED, 3) + ball(0, 0, 15, PAPER, 1.6) + yinYang(0, 0, 10);

const head = (): string =>
  group(
    times(5, (i) => at(i * 15 - 30, -22, flame(BOLT), 0.8, i * 24 - 48)),
    form(oval(0, 0, 40, 38), HIDE, 3.2),
    at(2, -2, glare(WHITE, RED, WHITE), 0.86),
    form('M-16 18Q4 44 30 24Z', GOLD, 2.4),
    form('M-18 14Q4 -4 30 8Q50 18 46 38Q26 18 -18 14Z', BRIGHT, 2.6, dot(14, 9, 2)),
  );

const body = (): string =>
  group(
    limb(oval(0, -200, 114), 5, 5, GOLD),
    times(7, (i) => at(0, -200, at(0, -114, drum()), 1, i * 38 - 114)),
    mirrored(limb('M-28 -90Q-70 -76 -50 -40', 46, 30, HIDE)),
    barrelChest(HIDE, mirrored(line('M-50 -166Q-24 -146 -4 -168', 3.4)) + at(0, -142, bolt(), 0.4)),
    form(
      'M-76 -106Q0 -86 80 -106L84 -58L44 -66L4 -46L-36 -66L-80 -56Z',
      '#e0a040',
      3.6,
      times(7, (i) => line(`M${i * 22 - 66} -100q9 14 0 34`, 6)),
    ),
    restingArm(HIDE, BRIGHT),
    weaponArm(HIDE, at(110, -172, bolt(), 1.4, 8)),
    at(-46, -22, cloud('#a8a8c8', INK), 0.95) + at(52, -18, flip(cloud('#c4c4dc', INK)), 0.9),
    at(6, -240, onNeck(head()), 1.2),
  );

export const thunder: Figure = { head, body, scale: 1, portraitZoom: 0.92 };
