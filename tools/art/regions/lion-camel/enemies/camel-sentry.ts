import { at, box, flat, form, GOLD, group, limb, line, oval, rule, WOOD } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { hoodedEye } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { paw } from '../../../figures/parts/limbs';
import { mail } from '../../../figures/parts/patterns';
import { arm, legs, tunic } from '../../../figures/parts/small-body';
import { polearm, spearhead, tassel } from '../../../figures/parts/weapons';

const WOOL = '#c89858';
const DARK = '#8a5c34';

const head = (): string =>
  group(
    form('M-22 -14Q-46 -26 -46 -8Q-36 0 -24 -2Z', WOOL, 2.4),
    form('M0 22Q24 42 46 30Q48 20 36 18Z', '#e8cca0', 2.4),
    form(box(26, 16, 16, 12), '#f8ecb0', 1.4, rule('M34 16V28', 1.2)),
    form(
      'M-30 0C-32 -36 16 -36 24 -14Q54 -14 54 8Q52 22 30 19Q12 18 6 26C-14 30 -30 20 -30 0Z',
      WOOL,
      3,
      flat(oval(42, 8, 22, 20), '#e8cca0') + line('M36 -2q6 -4 10 3', 3.4),
    ),
    hoodedEye(-6, -8, 9, DARK) + hoodedEye(17, -12, 7, DARK),
    at(-4, -44, tassel(), 0.6, 176),
    form('M-30 -20Q-26 -46 -4 -46T22 -26Z', '#566074', 2.6, rule('M-30 -21L22 -27', 5, GOLD)),
  );

const body = (): string =>
  group(
    [
      [-52, -98],
      [-28, -114],
    ].map(([x, y]) => form(oval(x, y + 20, 21, 30), WOOL, 2.8) + form(shag(x, y - 4, 13, 7, 8, 5), DARK, 2)),
    legs(WOOL, (x, y) => paw(x, y, DARK)),
    at(66, 0, polearm(140, 3, WOOD, spearhead())),
    arm([22, -88], [42, -70], [66, -78], WOOL, DARK),
    tunic('#7a2c34', '#e8cca0', GOLD, mail(-34, -50, 5, 2, GOLD)),
    limb('M6 -98Q12 -118 -2 -136', 20, 18, WOOL),
    form(shag(6, -100, 18, 7, 9, 6), DARK, 2.2),
    arm([-18, -88], [-42, -66], [-22, -56], WOOL, DARK),
    at(0, -146, head(), 0.92, -6),
  );

export const camelSentry: Figure = { head, body, scale: 0.955, portraitZoom: 0.92 };
