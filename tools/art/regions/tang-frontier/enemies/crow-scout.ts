import { GOLD, mix, RED, STEEL, WOOD } from '../../../brush/palette';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye } from '../../../figures/parts/face';
import { arm, tunic } from '../../../figures/parts/small-body';

const FEATHER = '#3c4058';
const SHEEN = '#7f8ab8';
const BEAK = '#e8b040';
const COAT = '#7a6a4a';

const head = (): string =>
  group(
    form(
      'M-30 -14L-48 -26L-28 -29L-36 -48L-14 -38L-10 -56L4 -36C36 -32 38 4 28 22L30 36L16 32L8 44L-2 33L-16 40L-20 28L-36 28L-32 14L-44 6Z',
      FEATHER,
      3,
      line('M-22 -24Q-6 -34 12 -29', 3, SHEEN),
    ),
    form('M14 10L54 14Q34 28 12 20Z', mix(BEAK, WOOD, 0.3), 2.4),
    form('M18 -10Q50 -12 64 16Q38 8 8 14Q8 -2 18 -10Z', BEAK, 2.6, dot(25, -2, 1.8)),
    hoodedEye(-6, -5, 11.5, SHEEN),
    line('M-22 -20Q-6 -20 10 -10', 6),
    // Two fingers of war paint.
    times(2, (i) => line(`M${-18 + i * 8} 11l-3 13`, 4, '#dc4a30')),
  );

const wing = (): string =>
  form(
    'M0 0C-14 -34 -40 -48 -62 -50Q-60 -36 -50 -28L-64 -26Q-58 -14 -46 -10L-58 -3Q-48 6 -36 6L-44 16Q-16 24 0 14Z',
    FEATHER,
    3,
    times(3, (i) => line(`M-12 ${-4 + i * 6}L${-48 + i * 5} ${-28 + i * 17}`, 2.2, SHEEN)),
  );

const talon = (x: number): string =>
  limb(`M${x * 0.6} -34L${x - 4} -20L${x} -6`, 5, 4, BEAK) + form(`M${x} -10l20 9l-14 -1l-6 2l-4 -2l-9 1Z`, BEAK, 2.2);

const dagger = (): string =>
  limb('M0 10V-8', 4, 4, RED) +
  form('M-6 -11Q-8 -36 4 -54Q10 -32 6 -11Z', STEEL, 2.4, rule('M0 -12L2 -42', 1.2)) +
  limb('M-9 -11H9', 3, 3, GOLD);

const body = (): string =>
  group(
    at(-18, -88, wing()),
    at(-20, -44, wing(), 0.6, -40),
    talon(-18),
    talon(20),
    tunic(COAT, '#d9cba4', RED),
    arm([22, -86], [40, -62], [56, -66], FEATHER, FEATHER, at(0, 0, dagger(), 0.9, 26)),
    arm([-18, -86], [-38, -64], [-14, -62], FEATHER, FEATHER),
    at(6, -126, head(), 1, 4),
  );

export const crowScout: Figure = { head, body, scale: 1, portraitZoom: 0.94 };
