import {
  at,
  ball,
  BRIGHT,
  flat,
  form,
  GOLD,
  group,
  JADE,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { roundBell } from '../../../figures/parts/bell';
import { glare, mirrored } from '../../../figures/parts/face';
import { mail, staggered } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { barrelChest, heavyLegs, restingArm, weaponArm } from '../../../figures/parts/warlord-body';
import { polearm, spearhead, tassel } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';

const HIDE = '#e4e0dc';
const CREASE = '#948c94';
const TEAL = '#2a7478';

const head = (): string =>
  group(
    mirrored(
      form(
        'M-28 -28C-76 -62 -94 -10 -74 14Q-72 44 -48 42Q-34 34 -28 14Z',
        HIDE,
        3.2,
        flat('M-38 -18C-70 -40 -80 -8 -64 10Q-60 32 -40 24Z', '#e8b0ac'),
      ),
    ),
    form('M-38 -10C-40 -58 42 -58 40 -10Q44 30 2 38Q-42 30 -38 -10Z', HIDE, 3.4),
    form('M-32 -30Q0 -62 34 -30L2 -14Z', RED, 2.6, rule('M-32 -30L2 -14L34 -30', 6, BRIGHT)) + ball(2, -32, 6, JADE, 2),
    at(3, 2, glare(WHITE, GOLD, '#5a5460'), 0.8),
    at(3, 0, mirrored(form('M-16 22Q-18 60 -56 58Q-34 46 -30 18Z', '#f4d470', 2.6))),
    limb('M3 14C0 56 10 86 38 82C58 78 58 54 44 52', 25, 11, HIDE),
    times(4, (i) => line(`M${-6 + i * i * 0.7} ${20 + i * 12}q9 4 18 -2`, 2, CREASE)),
  );

const foot = (x: number): string =>
  at(
    x,
    0,
    form(
      'M-24 -26H24L28 0H-28Z',
      HIDE,
      3,
      times(3, (i) => flat(oval(i * 16 - 14, 0, 6, 9), '#f4d470')),
    ),
  );

const body = (): string =>
  group(
    limb('M-70 -90Q-112 -84 -114 -50', 7, 4, HIDE) + at(-114, -52, tassel('#5a5460')),
    heavyLegs(HIDE, GOLD, foot),
    weaponArm(HIDE, at(114, 0, polearm(268, 8, TEAL, at(0, 0, spearhead(), 1.6)))),
    barrelChest(TEAL, mail(-100, -206, 13, 13, '#9fd0c8')),
    form(
      'M-80 -98Q0 -72 84 -98L78 -56Q0 -34 -76 -56Z',
      RED,
      3.4,
      staggered(-70, -66, 8, 1, [20, 0], sparkle(0, 0, 7, BRIGHT)),
    ),
    limb('M-80 -100Q0 -74 84 -100', 11, 11, GOLD),
    [-40, 2, 44].map((x) => at(x, -78 - Math.abs(x) / 10, roundBell(GOLD), 0.36)),
    restingArm(HIDE, GOLD),
    at(2, -252, onNeck(head()), 1.24),
  );

export const whiteElephant: Figure = { head, body, scale: 1, portraitZoom: 0.82 };
