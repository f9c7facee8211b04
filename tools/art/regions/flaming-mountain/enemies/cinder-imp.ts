import { at, ball, dot, flame, flat, form, group, limb, oval, rule } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { glare } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { arm, legs } from '../../../figures/parts/small-body';

const COAL = '#40363a';
const EMBER = '#ff9a3c';

const head = (): string =>
  group(
    at(-22, -22, flame(), 0.7, -24),
    at(24, -24, flame(), 0.6, 20),
    at(0, -26, flame(), 1),
    form(
      'M-44 -8L-30 -34L2 -40L34 -30L46 -2L38 30L8 42L-32 34Z',
      COAL,
      3,
      rule('M-30 -34L-24 -20L-32 -14M2 -40L6 -28L-2 -22M-44 10L-30 14L-26 30M46 8L36 14', 2.6, EMBER),
    ),
    at(6, -4, glare('#ffe060', '#e2572b', EMBER), 0.78),
    form('M-14 14L-5 19L1 13L8 19L15 13L22 18L30 12L24 29L16 26L9 32L1 27L-7 30Z', '#ffc84a', 1.8),
  );

const tongs = (): string =>
  limb('M-4 16L6 -34Q16 -46 8 -58', 2, 2, '#7c7a80') +
  limb('M6 16L-4 -34Q-14 -46 -6 -58', 2, 2, '#7c7a80') +
  at(1, -46, flame(), 0.55) +
  ball(1, -50, 8, '#f0602c', 2);

const body = (): string =>
  group(
    legs(COAL, (x, y) => paw(x, y, '#b8442a', 0.9)),
    arm([18, -68], [42, -54], [56, -70], COAL, '#b8442a', at(0, 0, tongs(), 1, 8)),
    form(
      'M-22 -80H22L32 -52L20 -28H-20L-32 -50Z',
      COAL,
      3,
      flat(oval(2, -50, 13), EMBER) +
        dot(2, -50, 7, '#ffe060') +
        rule('M-12 -50H-28M14 -56L26 -64M4 -38L10 -28', 2.4, EMBER),
    ),
    arm([-22, -68], [-52, -64], [-50, -88], COAL, '#b8442a'),
    at(0, -108, head(), 0.96, 4),
  );

export const cinderImp: Figure = { head, body, scale: 1, portraitZoom: 0.9 };
