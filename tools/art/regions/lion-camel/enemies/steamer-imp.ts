import { at, cloud, dot, flat, form, group, limb, line, oval, RED, rule, WHITE, WOOD } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { fang, glare, MOUTH, TONGUE } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { arm, legs } from '../../../figures/parts/small-body';
import { steamerLid, steamerTier } from '../parts/steamer';

const IMP = '#6a9c6c';

const head = (): string =>
  group(
    form('M-42 -28L42 -36V4H-42Z', '#2c1c20', 2),
    at(4, -10, glare('#ffe060', RED, '#2c1c20'), 0.78),
    steamerTier(2),
    form('M-14 14Q8 20 30 12Q24 30 8 30Q-8 30 -14 14Z', MOUTH, 2, flat(oval(14, 30, 10, 7), TONGUE)),
    fang(-4, 16, 8) + fang(20, 15, 8),
    at(0, -30, steamerLid(0), 1, -8),
  );

const cleaver = (): string =>
  limb('M0 10V-14', 5, 5, WOOD) +
  form('M-5 -12V-58H24V-16Z', '#8e9ba2', 2.4, rule('M24 -58V-14', 11, '#eef0e6') + dot(3, -50, 2.6));

const body = (): string =>
  group(
    at(-38, -176, cloud(WHITE, '#9aa4ac'), 0.42),
    line('M38 -146c14 -12 -8 -20 6 -38', 6, '#b4bcc4'),
    legs(IMP, (x, y) => paw(x, y, IMP)),
    arm([34, -78], [52, -62], [58, -80], IMP, IMP, at(0, 0, cleaver(), 0.9, 4)),
    steamerTier(-62) + steamerTier(-90),
    form('M-14 -80H26L30 -34Q6 -26 -18 -34Z', WHITE, 2.2, dot(14, -50, 5, '#d8a860') + dot(2, -42, 3, '#d8a860')),
    arm(
      [-40, -82],
      [-66, -76],
      [-62, -98],
      IMP,
      IMP,
      limb('M2 12L-10 -36', 1, 1, RED) + limb('M0 12L2 -38', 1, 1, RED),
    ),
    at(0, -120, head()),
  );

export const steamerImp: Figure = { head, body, scale: 1, portraitZoom: 0.92 };
