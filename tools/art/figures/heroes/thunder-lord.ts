import { BRIGHT, GOLD, INK, PAPER, RED, STEEL, WHITE, WOOD } from '../../brush/palette';
import { box, oval } from '../../brush/shapes';
import { form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { eye, humanFace, MOUTH } from '../parts/face';
import { sternBrows } from '../parts/features';
import { paw } from '../parts/limbs';
import { arm, legs, tunic } from '../parts/small-body';
import { onNeck } from '../rig';

const HIDE = '#5a86c4';
const WING = '#4a3f78';
const HAIR = '#dc4a30';

const head = (): string =>
  group(
    form('M-34 6L-50 -14L-37 -16L-44 -40L-26 -33L-22 -58L-8 -42L4 -64L13 -42L30 -54L30 -32L42 -34L34 -6Z', HAIR, 2.6),
    humanFace(HIDE),
    limb('M-32 -17Q2 -30 35 -18', 4, 4, BRIGHT),
    eye(-8, 1, 8, GOLD),
    eye(22, 0, 7, GOLD),
    at(0, -3, sternBrows(6.5, WHITE)),
    form('M0 20L38 22Q22 40 2 30Z', GOLD, 2.2, flat('M4 20H34L8 28Z', MOUTH)),
    form('M-2 19Q2 4 16 7Q46 6 48 32Q34 18 -2 19Z', BRIGHT, 2.4, dot(17, 12, 1.6)),
  );

const wing = (): string =>
  form(
    'M-14 -94Q-44 -100 -62 -134Q-86 -110 -84 -76L-74 -84L-72 -56L-61 -68L-54 -44L-45 -60L-34 -44L-20 -66Z',
    WING,
    2.6,
    times(3, (i) => line(`M${-62 + i * 10} ${-114 + i * 11}l${-11 + i * 3} 34`, 2, '#b0a4e0')),
  );

const drum = (x: number, y: number): string =>
  form(oval(x, y, 13), RED, 2.2, dot(x, y, 9, PAPER)) + at(x, y, flat('M3 -8L-5 2H0L-3 8L5 -2H0Z', INK));

const hammer = (): string =>
  group(
    form('M2 -58L-8 -76H0L-4 -94L14 -70H6L10 -58Z', BRIGHT, 1.6),
    limb('M0 14V-36', 4, 4, WOOD),
    form(box(-17, -56, 34, 22), STEEL, 2.6, rule('M-10 -56v22M10 -56v22', 3, GOLD)),
  );

const body = (): string =>
  group(
    wing(),
    legs(HIDE, (x, y) => paw(x, y, BRIGHT, 0.9)),
    tunic(HIDE, BRIGHT, BRIGHT, flat(box(-40, -58, 80, 40), HAIR)),
    [-24, 2, 28].map((x, i) => drum(x, -50 + (i % 2) * 6)),
    arm([22, -88], [46, -74], [60, -94], HIDE, HIDE, at(0, 0, hammer(), 1, 6)),
    arm([-18, -88], [-40, -68], [-12, -72], HIDE, HIDE),
    at(0, -124, onNeck(head())),
  );

export default { head, body, scale: 0.86 } satisfies Figure;
