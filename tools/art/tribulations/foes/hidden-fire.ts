import { at, BRIGHT, flame, flat, form, GOLD, group, limb, line, oval, rule, times } from '../../brush';
import type { Figure } from '../../figures/figure';
import { hoodedEye, mirrored } from '../../figures/parts/face';
import { bothArms } from '../../figures/parts/limbs';

const OUTER = '#7a5ad0';
const INNER = '#78d0e0';
const CORE = '#e8fbf4';
const BRONZE = '#6a8068';

const BLAZE =
  'M0 0C-110 0 -128 -90 -92 -160Q-86 -128 -68 -122C-84 -190 -44 -214 -48 -256Q-24 -240 -16 -216C-8 -246 14 -256 8 -286C60 -250 48 -206 60 -176Q78 -188 78 -216C134 -140 118 0 0 0Z';

const features = (): string =>
  group(
    hoodedEye(-22, -8, 15, OUTER, '#fff0a0') + hoodedEye(26, -8, 15, OUTER, '#fff0a0'),
    line('M-44 -34Q-24 -34 -6 -20', 7) + line('M48 -34Q28 -34 10 -20', 7),
    form('M-34 16L-20 26L-10 18L2 28L14 18L24 26L40 14Q32 50 2 50Q-26 48 -34 16Z', '#2a2050', 2.6),
  );

const wisp = (): string =>
  form(BLAZE, OUTER, 4, at(0, -4, flat(BLAZE, INNER), 0.8) + at(2, -10, flat(BLAZE, CORE), 0.56));

const head = (): string => at(0, 62, wisp(), 0.52) + at(0, -2, features(), 0.8);

const body = (): string =>
  group(
    bothArms([-70, -140], limb('M-70 -140Q-122 -130 -120 -190', 26, 14, OUTER) + at(-120, -184, flame(INNER), 0.95)),
    at(0, -62, wisp(), 0.98),
    at(6, -164, features(), 1.16),
    mirrored(limb('M-52 -40Q-76 -22 -66 -6', 20, 12, BRONZE) + limb(oval(-98, -66, 13), 4, 4, GOLD)),
    form(
      'M-88 -80H88Q84 -20 0 -20Q-84 -20 -88 -80Z',
      BRONZE,
      4,
      times(5, (i) => rule(`M${i * 30 - 70} -44v-16h20v16h-11v-7`, 2.6, BRIGHT)),
    ),
    limb('M0 -28V-6', 20, 13, BRONZE),
    limb('M-92 -80H92', 11, 11, GOLD),
  );

export const hiddenFire: Figure = { head, body, scale: 1 };
