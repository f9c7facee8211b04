import { JADE, STEEL } from '../../../brush/palette';
import { oval, type Point } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fang, hoodedEye, mirrored } from '../../../figures/parts/face';
import { arm } from '../../../figures/parts/small-body';

const HIDE = '#8c9a48';
const WART = '#5f6e30';
const BELLY = '#f0e2ae';

const warts = (spots: readonly Point[]): string => group(spots.map(([x, y], i) => dot(x, y, 2.6 + (i % 3), WART)));

const head = (): string =>
  group(
    ball(30, -24, 16, HIDE, 3),
    ball(-14, -24, 18, HIDE, 3),
    form(
      'M-48 8C-50 -34 50 -36 54 6C56 40 -46 46 -48 8Z',
      HIDE,
      3,
      flat('M-40 22Q10 -2 58 12V50H-40Z', BELLY) +
        warts([
          [-38, -2],
          [-30, 8],
          [-41, 12],
          [8, -16],
        ]),
    ),

    hoodedEye(-13, -22, 12.5, WART, '#f6cc4c'),
    hoodedEye(31, -22, 11, WART, '#f6cc4c'),
    line('M-32 22Q8 0 55 12', 5),
    fang(34, 9, -10),
    dot(11, -3, 1.8),
    dot(20, -3, 1.8),
    // A lily pad serves as a helmet.
    limb('M6 -46Q4 -58 14 -62', 3, 2, JADE),
    form('M-24 -40Q4 -60 36 -42Q26 -36 18 -40Q8 -32 -2 -39Q-12 -34 -24 -40Z', '#4f9070', 2.4),
  );

const club = (): string =>
  group(
    times(3, (i) => mirrored(form(`M${-7 - i * 2.6} ${-44 - i * 18}l-12 -6l11 -5Z`, STEEL, 1.8))),
    form(
      'M-4 16L-5 -20Q-16 -70 -14 -92Q0 -108 14 -92Q16 -70 5 -20L4 16Z',
      '#9a6a42',
      3,
      line('M-4 -88Q-6 -60 0 -34', 1.8) + dot(4, -76, 3, STEEL) + dot(3, -56, 2.6, STEEL),
    ),
  );

const webbedFoot = (): string =>
  form(
    oval(-38, -26, 20, 19),
    HIDE,
    3,
    warts([
      [-46, -30],
      [-38, -20],
    ]),
  ) + form('M-28 -12L-46 -14L-66 -3L-54 -3L-52 1L-42 -3L-34 1L-24 -2Z', HIDE, 2.6);

const body = (): string =>
  group(
    mirrored(webbedFoot()),
    form(
      'M-38 -100H42C64 -60 56 -14 2 -14C-54 -14 -60 -60 -38 -100Z',
      HIDE,
      3,
      flat(oval(12, -56, 36, 42), BELLY) + line('M14 -50q4 4 8 0', 2.4),
    ),
    form('M-46 -38Q2 -24 49 -38L36 -18L22 -18L10 -5L-4 -17L-30 -16Z', '#8a4a6a', 2.6),
    limb('M-46 -39Q2 -25 49 -39', 4, 4, '#d9bf86'),
    arm([40, -82], [56, -62], [64, -78], HIDE, HIDE, at(0, 0, club(), 1, 4)),
    arm([-38, -84], [-66, -66], [-34, -56], HIDE, HIDE),
    at(0, -112, head()),
  );

export const toadImp: Figure = { head, body, scale: 1, portraitZoom: 1.04 };
