import { BRIGHT, WHITE, WOOD } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule } from '../../brush/svg';
import type { Figure } from '../figure';
import { humanFace, MOUTH, TONGUE } from '../parts/face';
import { BLACK_HAIR, cheeks, laughingEyes } from '../parts/features';
import { paw } from '../parts/limbs';
import { patch, staggered } from '../parts/patterns';
import { arm, legs, tunic } from '../parts/small-body';
import { asMouth, onNeck } from '../rig';

const TAN = '#e8b888';
const HEMP = '#c9b48a';
const SCARF = '#4f7296';

const head = (): string =>
  group(
    form('M-30 -18Q-50 -26 -56 -10L-44 -11L-48 2Q-34 -2 -30 -14Z', SCARF, 2),
    ball(-2, -46, 12, BLACK_HAIR),
    humanFace(TAN, flat(oval(8, 30, 30, 15), '#6a5a50', 0.28)),
    form(
      'M-34 -4C-44 -52 46 -52 38 -10Q2 -24 -34 -4Z',
      SCARF,
      2.6,
      staggered(-30, -32, 6, 2, [13, 10], dot(0, 0, 1.8, WHITE)),
    ),
    laughingEyes(),
    line('M-18 -6Q-8 -12 0 -8', 4),
    line('M14 -9Q24 -13 32 -6', 4),
    // He sings as he works.
    asMouth(10, 24, 8.5, form(oval(10, 24, 7, 7.5), MOUTH, 1.8, dot(10, 30, 5, TONGUE))),
    ball(9, 10, 5.5, '#dd9f70', 1.8),
    cheeks(),
  );

const firewood = (): string =>
  group(
    [2, 14, 0, 18, 6].map((rise, i) =>
      limb(`M${i * 8 - 16} 44L${i * 11 - 22} ${-46 - rise}`, 7, 7, i % 2 ? '#a87a4c' : WOOD),
    ),
    limb('M-24 -22H24', 2.4, 2.4, BRIGHT),
    limb('M-22 22H22', 2.4, 2.4, BRIGHT),
    form('M-22 -48Q-40 -52 -38 -68Q-22 -64 -22 -48Z', '#6fa562', 1.8),
  );

const axe = (): string =>
  limb('M0 22V-68', 5, 5, WOOD) +
  form('M-9 -66H6L26 -76Q36 -56 26 -36L6 -48H-9Z', '#8e9ba2', 2.6, rule('M26 -76Q36 -56 26 -36', 12, WHITE));

const body = (): string =>
  group(
    at(-42, -92, firewood(), 0.95, -10),
    legs('#5a6a78', (x, y) => paw(x, y, TAN, 0.85)),
    tunic(HEMP, WOOD, SCARF, patch(-18, -42, SCARF)),
    arm([22, -88], [38, -66], [52, -76], HEMP, TAN, at(0, 0, axe(), 1, 4)),
    arm([-18, -88], [-40, -64], [-14, -68], HEMP, TAN),
    at(2, -126, onNeck(head())),
  );

export default { head, body, scale: 0.84 } satisfies Figure;
