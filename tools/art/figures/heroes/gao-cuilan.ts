import { BRIGHT, GOLD, JADE, RED, WHITE, WOOD } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { blush, hoodedEye, humanFace } from '../parts/face';
import { BLACK_HAIR, FAIR, partedHair } from '../parts/features';
import { type Gown, shoes, skirts } from '../parts/gown';
import { staggered } from '../parts/patterns';
import { arm } from '../parts/small-body';
import { asMouth, onNeck } from '../rig';

const DRESS: Gown = { cloth: '#e07f8c', border: '#2f7f78', sash: '#2f7f78' };

const head = (): string =>
  group(
    limb('M-44 -54L10 -40', 2, 2, BRIGHT),
    form(oval(-14, -44, 20, 16), BLACK_HAIR, 2.4, line('M-24 -50q10 -7 20 -1', 2, '#8a86a0')),
    humanFace(FAIR, flat(oval(-16, 18, 9, 4), WHITE)),
    partedHair(),
    times(5, (i) => at(-29, -24, ball(0, -7, 5, '#f4c0c8', 1.4), 1, i * 72)),
    dot(-29, -24, 3.6, GOLD),
    hoodedEye(-7, 5, 7.2, '#f0c4ac'),
    hoodedEye(22, 5, 6.4, '#f0c4ac'),
    line('M-17 -7Q-8 -6 2 -2', 3.4),
    line('M13 -9Q22 -16 31 -9', 3.2),
    asMouth(9, 23, 8, line('M2 25Q9 20 17 24', 3.8, RED)),
    blush(28, 17),
    ball(-33, 22, 3.6, JADE, 1.4),
  );

const rollingPin = (): string =>
  group(
    limb('M0 10V-92', 5, 5, WOOD),
    form(
      'M-10 -14V-76Q0 -82 10 -76V-14Q0 -9 -10 -14Z',
      '#e0b478',
      2.6,
      flat(oval(2, -66, 12, 14), WHITE, 0.85) + line('M-3 -20V-46', 1.4, WOOD),
    ),
  );

const apron = (): string =>
  form(
    'M-16 -60H22L28 -24Q4 -12 -22 -24Z',
    WHITE,
    2.2,
    staggered(-12, -48, 3, 3, [13, 10], dot(0, 0, 2, DRESS.border)),
  );

const body = (): string =>
  group(
    shoes(RED),
    skirts(DRESS),
    apron(),
    arm([22, -88], [44, -72], [54, -90], DRESS.cloth, FAIR, at(0, 0, rollingPin(), 1, 14)),
    arm([-18, -90], [-66, -72], [-28, -58], DRESS.cloth, FAIR),
    at(2, -124, onNeck(head())),
  );

export default { head, body, scale: 0.86 } satisfies Figure;
