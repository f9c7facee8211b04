import { BRIGHT, JADE, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, hoodedEye, mirrored } from '../../../figures/parts/face';
import { arm, legs } from '../../../figures/parts/small-body';
import { character } from '../../../interface/calligraphy';

const CRUST = '#d08c3c';
const BAKED = '#8a4c1c';

const FLUTES = `M0 -44${times(14, (i) => {
  const angle = ((i + 1) / 14) * Math.PI * 2;
  return `A11 11 0 0 1 ${Math.sin(angle) * 44} ${-Math.cos(angle) * 44}`;
})}Z`;

const head = (): string =>
  group(
    at(-8, 2, form(FLUTES, BAKED, 2.4)),
    form(
      FLUTES,
      CRUST,
      2.4,
      rule(oval(0, 0, 36), 1.8, BAKED) + times(14, (i) => at(0, 0, dot(0, -42, 2, BAKED), 1, (i + 0.5) * (360 / 14))),
    ),
    // The one who tried a bite left a tooth in it.
    at(-30, -30, fang(0, -6, 13), 1, -40),
    at(2, -23, flip(character('仁', 17, RED))),
    hoodedEye(-11, -2, 8, BAKED),
    hoodedEye(17, -2, 7.4, BAKED),
    form(
      'M-11 24Q3 6 19 23Q4 28 -11 24Z',
      '#5a3020',
      1.8,
      group([WHITE, JADE, BRIGHT, RED, WHITE].map((nut, i) => dot(-6 + i * 5, 21 - (i % 2) * 3, 2.2, nut))),
    ),
  );

const body = (): string =>
  group(
    legs(BAKED),
    at(0, -156, mirrored(form('M0 0C-44 -42 -48 10 0 4Z', RED, 2.4, line('M-8 -2L-26 -10', 1.8))) + ball(0, 0, 7, RED)),
    arm(
      [40, -80],
      [62, -66],
      [70, -82],
      BAKED,
      CRUST,
      limb('M0 22V-44', 2.4, 2.4, BRIGHT) + limb('M-7 -64V-44H7V-64', 2.4, 2.4, BRIGHT),
    ),
    at(0, -96, head(), 1.26),
    arm([-52, -76], [-74, -56], [-56, -46], BAKED, CRUST),
  );

export const moonCakeImp: Figure = { head, body, scale: 1, portraitZoom: 0.95 };
