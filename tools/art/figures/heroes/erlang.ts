import { BRIGHT, RED, SKIN, STEEL, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule } from '../../brush/svg';
import type { Figure } from '../figure';
import { humanFace, TONGUE } from '../parts/face';
import { BLACK_HAIR, openEyes, sternBrows } from '../parts/features';
import { mail } from '../parts/patterns';
import { arm, legs, tunic } from '../parts/small-body';
import { polearm, tassel } from '../parts/weapons';
import { asMouth, onNeck } from '../rig';

const SILVER = '#d4dde2';
const CLOAK = '#2f4a8c';
const HOUND = '#46424e';

const head = (): string =>
  group(
    form('M-28 -14C-48 4 -40 28 -48 42Q-26 40 -20 22Z', BLACK_HAIR, 2.4),
    humanFace(SKIN),
    form('M-34 8C-46 -56 50 -56 38 0Q34 -28 6 -29Q-22 -28 -26 -2Z', BLACK_HAIR, 2.4),
    form(
      'M-26 -28L-32 -54L-12 -44L4 -66L20 -44L38 -54L32 -28Q4 -38 -26 -28Z',
      SILVER,
      2.4,
      rule('M-26 -29Q4 -39 32 -29', 7, BRIGHT),
    ),
    ball(4, -46, 4.6, CLOAK, 1.4),
    form('M7 -28Q17 -17 7 -5Q-3 -17 7 -28Z', '#ffe890', 1.6, flat(oval(7, -17, 2.6, 5), RED)),
    at(0, 2, openEyes('#2a3a6a') + sternBrows(4.6)),
    asMouth(10, 24, 8, line('M2 25Q10 26 18 22', 2.8)),
  );

const threePointedBlade = (): string =>
  tassel() +
  form('M-5 0L-11 -10L-9 -24L-17 -46L-6 -37L0 -58L6 -37L17 -46L9 -24L11 -10L5 0Z', STEEL, 2.2, rule('M0 -4V-46', 1.4)) +
  ball(0, 0, 5.5, BRIGHT, 1.8);

const hound = (): string =>
  group(
    limb('M-22 -14Q-38 -20 -32 -40', 5, 2, HOUND),
    form('M-24 0Q-30 -24 -4 -44L12 -40L12 -6L18 0H2L0 -14L-4 0Z', HOUND, 2.4, flat(oval(10, -28, 6, 12), WHITE)),
    form('M-8 -54L-10 -76L2 -62L8 -74L13 -58L32 -52Q32 -42 14 -40Q-8 -36 -8 -54Z', HOUND, 2.4),
    form('M16 -43q2 11 8 7l-1 -8Z', TONGUE, 1.2),
    limb('M-7 -41Q2 -35 12 -38', 2.4, 2.4, RED),
    dot(8, -53, 4, WHITE) + dot(9.4, -53, 2.2) + dot(31, -51, 3),
  );

const body = (): string =>
  group(
    form(
      'M-16 -102C-44 -100 -60 -84 -80 -92Q-72 -60 -50 -42L20 -40Z',
      CLOAK,
      2.8,
      line('M-34 -88Q-48 -74 -64 -76', 2, BRIGHT),
    ),
    legs(CLOAK),
    tunic(SILVER, BRIGHT, CLOAK, mail(-42, -92, 5, 6, '#6a7a94')),
    arm([22, -88], [42, -68], [58, -78], BRIGHT, SKIN, at(-3, 78, polearm(132, 4, CLOAK, threePointedBlade()), 1, 2.5)),
    arm([-18, -88], [-46, -72], [-24, -60], BRIGHT, SKIN),
    at(-56, 0, hound(), 0.86),
    at(2, -124, onNeck(head())),
  );

export default { head, body, scale: 0.84 } satisfies Figure;
