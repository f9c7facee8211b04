// The monkeys who put on the false Flower-Fruit Mountain.
import {
  at,
  ball,
  box,
  BRIGHT,
  clip,
  dot,
  flat,
  flip,
  form,
  GOLD,
  group,
  INK,
  JADE,
  limb,
  line,
  oval,
  plaque,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../../brush';
import type { Figure } from '../../figures/figure';
import { eye, hoodedEye } from '../../figures/parts/face';
import { shag } from '../../figures/parts/fur';
import { paw } from '../../figures/parts/limbs';
import { patch } from '../../figures/parts/patterns';
import { arm, legs, tunic } from '../../figures/parts/small-body';

const FACE = '#f4d4b0';
const PAPER_PINK = '#f6bfae';

const openEyes = (): string => eye(-9, -3, 7) + eye(19, -3, 6.4);
const boredEyes = (): string => hoodedEye(-9, -3, 7.4, '#d8a888') + hoodedEye(19, -3, 6.8, '#d8a888');

const monkeyHead = (fur: string, eyes: () => string, face = FACE): string =>
  group(
    [-39, 41].map((x) => form(oval(x, 2, 11, 13), FACE, 2.4, flat(oval(x, 3, 5, 7), '#e09080'))),
    form(shag(0, -2, 35, 34, 13, 8), fur, 3),
    form('M5 -13C-8 -30 -30 -18 -25 2Q-23 8 -17 12C-22 42 34 42 28 12Q34 6 34 -2C35 -22 15 -28 5 -13Z', face, 2.2),
    eyes(),
    dot(3, 11, 1.6) + dot(10, 11, 1.6),
  );

const tail = (fur: string): string => limb('M-22 -44C-66 -24 -84 -58 -72 -80C-62 -94 -48 -82 -56 -74', 8, 5, fur);
const bareLegs = (trousers: string, fur: string): string => legs(trousers, (x, y) => paw(x, y, fur));

const GREY = '#8a8078';
const handHead = (): string =>
  group(
    monkeyHead(GREY, boredEyes),
    line('M-6 23H18', 3),
    rule('M10 23l14 7M13 22l16 1', 2.4, '#6a7880'),
    form('M-36 -16C-36 -52 36 -52 37 -16Q0 -28 -36 -16Z', '#33303a', 2.6),
    form('M-34 -22L-56 -34L-50 -20L-58 -8Z', '#33303a', 2),
  );

const mallet = (): string =>
  limb('M0 14V-58', 6, 6, WOOD) + form(box(-21, -82, 42, 26), '#c8a064', 2.6, rule('M-12 -82v26M12 -82v26', 2));
const sandbag = (): string =>
  rule('M0 0V20', 3, '#8a6a3a') +
  form('M-7 18H7L4 26C26 36 24 62 0 62S-26 36 -4 26Z', '#c8b484', 2.6, patch(2, 46, '#a08c60', 0.6));

export const stageHand: Figure = {
  head: handHead,
  body: () =>
    group(
      tail(GREY),
      bareLegs('#3c3a44', GREY),
      tunic('#45424e', '#77727c', '#c8b484'),
      arm([22, -88], [46, -68], [60, -82], '#45424e', GREY, mallet()),
      arm([-18, -88], [-38, -70], [-48, -82], '#45424e', GREY, sandbag()),
      at(2, -126, handHead(), 1, -4),
    ),
  scale: 1,
  portraitZoom: 0.92,
};

const TAWNY = '#c08848';
const studyHead = (): string =>
  group(
    line('M-4 -38C-20 -84 -58 -86 -66 -52', 5, '#5c9a58') + line('M8 -38C14 -66 22 -74 30 -72L50 -44', 5, '#5c9a58'),
    monkeyHead(TAWNY, openEyes),
    flat(oval(-14, 12, 7, 4) + oval(26, 12, 6, 4), RED, 0.6),
    form(oval(7, 24, 6, 5), '#7a2220', 1.8),
    at(
      0,
      -22,
      form('M-38 4Q0 -10 38 4L34 -10L18 -14L0 -28L-18 -14L-34 -10Z', BRIGHT, 2.4, dot(0, -12, 4.6, RED)),
      1,
      -14,
    ),
    form('M44 -26q9 14 0 16q-9 -2 0 -16Z', '#a8dcf4', 1.6),
  );

const broom = (): string =>
  limb('M0 34V-84', 5, 5, '#c8a256') +
  form('M-5 30H5L16 72H-16Z', '#d8bc6c', 2.2, rule('M-5 44L-8 72M0 44V72M5 44L8 72', 1.4)) +
  limb('M0 -70V-86', 8, 8, RED);
const script = (): string =>
  at(
    -6,
    -20,
    form(box(-17, -22, 34, 44), WHITE, 2.2, rule('M-9 -14v28M0 -14v20M9 -14v28', 2) + rule(oval(0, -4, 6), 1.8, RED)),
    1,
    -12,
  );

export const understudy: Figure = {
  head: studyHead,
  body: () =>
    group(
      tail(TAWNY),
      bareLegs(RED, TAWNY),
      tunic(
        '#e8c050',
        RED,
        '#3c5088',
        times(4, (i) => line(`M${-24 + i * 15} -50q6 8 0 20`, 5)),
      ),
      arm([22, -88], [44, -66], [60, -80], '#e8c050', TAWNY, broom()),
      arm([-18, -88], [-42, -58], [-56, -74], '#e8c050', TAWNY, script()),
      at(2, -126, studyHead(), 1, 5),
    ),
  scale: 0.94,
  portraitZoom: 0.9,
};

const rockFace = (): string =>
  group(
    form('M-42 34L-46 -8L-26 -36L10 -42L42 -20L46 34Z', '#8c9c98', 2.6),
    form(plaque(-28, -18, 62, 30, 5), '#2c2830', 2.2),
    eye(-10, -3, 8) + eye(17, -3, 7.4),
    line('M-14 24l8 -4l8 5l8 -5l8 4', 3),
  );

export const paintedRock: Figure = {
  head: rockFace,
  body: () =>
    group(
      at(-22, 14, tail(TAWNY)),
      limb('M-50 -112L-84 -6', 7, 7, '#c8a064') + limb('M-82 -14L-40 -34', 6, 6, '#c8a064'),
      bareLegs(TAWNY, TAWNY),
      form('M-70 -28L-74 -88L-52 -112L-48 -150L-14 -178L18 -170L30 -146L54 -134L62 -84L60 -28Z', '#d8b880', 3),
      form(
        'M-62 -26L-66 -86L-44 -110L-40 -148L-6 -176L26 -168L38 -144L62 -132L70 -82L68 -26Z',
        '#8c9c98',
        3,
        group(
          flat('M22 -26L34 -50L28 -66L72 -76V-26Z', '#ecdcb4'),
          rule('M34 -44l14 -12l14 10', 1.6, INK, 0.5),
          line('M-44 -108L-30 -78L-44 -50', 4) + line('M38 -144L46 -104L36 -88', 4) + line('M-6 -174L-12 -152', 3),
          [flat(oval(-24, -156, 22, 10), '#5c8c58'), flat(oval(-48, -36, 24, 12), '#5c8c58')],
          rule('M24 -66v14M14 -60v22', 4, '#6c7c78'),
        ),
      ),
      clip('M-36 -142H40V-84H-36Z', at(2, -116, rockFace(), 1.05)),
      ball(70, -84, 8.5, TAWNY) + ball(-66, -84, 8.5, TAWNY),
    ),
  scale: 1,
  portraitZoom: 0.9,
};

const BROWN = '#8a5c38';
const shaHead = (): string =>
  group(
    times(13, (i) =>
      limb(
        `M${-30 + i * 5} -36Q${-62 + i * 10.4} -44 ${-58 + i * 9.8} ${-6 - 22 * Math.sin((i * Math.PI) / 12)}`,
        6,
        5,
        '#c04c30',
      ),
    ),
    monkeyHead(BROWN, boredEyes, '#7fb0b6'),
    flat('M20 4Q34 0 30 18L22 22Q26 12 20 4Z', FACE),
    rule('M-36 4L-16 24M39 4L26 24', 1.6, WHITE),
    times(7, (i) => limb(`M${-15 + i * 7} 26q${i - 3} 14 ${(i - 3) * 1.6} ${24 + (i % 2) * 6}`, 5, 4, '#c04c30')),
    times(7, (i) => limb(`M${-6 + i * 3} -44q${(i - 3) * 7} 2 ${(i - 3) * 10} 22`, 6, 5, '#c04c30')),
    form('M-3 -55C-6 -35 18 -35 15 -55C11 -45 1 -45 -3 -55Z', BRIGHT, 1.8),
  );

const turnip = ([x, y]: number[]): string =>
  line(`M${x} ${y - 6}l-3 -9M${x} ${y - 6}l4 -8`, 3, '#5c9a58') +
  form(`M${x - 8} ${y}a8 8 0 0 1 16 0q-1 7 -8 12q-7 -5 -8 -12Z`, WHITE, 1.8) +
  dot(x - 2.6, y, 1.6) +
  dot(x + 3, y, 1.6);
const bananaSpade = (): string =>
  limb('M0 76V-72', 5, 5, '#c8a256') +
  form(
    'M-27 -102C-26 -58 26 -58 27 -102C14 -80 -14 -80 -27 -102Z',
    '#f0d048',
    2.6,
    dot(-25, -99, 5, WOOD) + dot(25, -99, 5, WOOD),
  );

export const falseSha: Figure = {
  head: shaHead,
  body: () =>
    group(
      tail(BROWN),
      bareLegs('#4a4a52', BROWN),
      tunic('#b98f45', '#7fb0b6', '#3b3f52', patch(-16, -42, '#8a6a3a', 0.7)),
      arm([22, -88], [48, -66], [66, -80], '#7fb0b6', BROWN, bananaSpade()),
      arm([-18, -88], [-52, -70], [-34, -56], '#b98f45', BROWN),
      at(2, -134, shaHead(), 0.98),
      [
        [-24, -88],
        [28, -88],
        [-12, -74],
        [16, -74],
      ].map(turnip),
    ),
  scale: 1.5,
  portraitZoom: 0.78,
};

const fanEar = (): string =>
  form(
    'M0 0C-22 -18 -50 2 -42 36C-22 34 -4 22 0 0Z',
    '#9cbc68',
    2.6,
    rule('M0 0L-36 8M0 0L-38 26M0 0L-22 30', 1.6, '#4c7438'),
  );
const bajieHead = (): string =>
  group(
    monkeyHead(TAWNY, openEyes),
    at(-28, -24, fanEar()) + at(32, -26, flip(fanEar()), 0.8),
    rule('M-34 6L2 12M40 2L26 10', 1.8, RED),
    line('M-10 24Q2 34 18 28', 3),
    form('M2 0H22V24H2Q-4 12 2 0Z', WHITE, 2.2, rule('M8 0v24', 2.4, '#3c64a8')),
    form(oval(24, 12, 11, 14), PAPER_PINK, 2.4, flat(oval(20, 12, 2.4, 5) + oval(28, 12, 2.4, 5), '#6a2c2a')),
    at(0, -30, form('M-26 2C-28 -30 22 -34 28 0Q2 -9 -26 2Z', '#3b3f52', 2.6) + ball(6, -13, 4.6, JADE, 1.6), 1, 10),
  );

const comb = (): string =>
  limb('M0 74V-66', 5, 5, '#c8a256') +
  times(9, (i) => limb(`M${-24 + i * 6} -70v${i === 6 ? 8 : 20}`, 2, 1.5, '#d89858')) +
  form('M-29 -66Q0 -100 29 -66Z', '#b8542c', 2.4);

export const falseBajie: Figure = {
  head: bajieHead,
  body: () =>
    group(
      tail(TAWNY),
      bareLegs('#6d7a62', TAWNY),
      tunic('#44506e', '#2c3450', GOLD),
      arm([22, -90], [52, -72], [70, -82], '#44506e', TAWNY, comb()),
      form(
        'M-22 -88Q8 -98 38 -88L48 -94L44 -80Q54 -56 44 -36L50 -24L36 -28Q8 -18 -20 -28L-32 -24L-28 -36Q-36 -58 -27 -80L-32 -94Z',
        PAPER_PINK,
        2.8,
        rule('M-20 -80Q8 -88 36 -80', 1.6, RED, 0.7) + line('M10 -46q5 5 9 -1', 2.8),
      ),
      times(4, (i) => line(`M44 -50l${12 + i * 2} ${-9 + i * 6}`, 2.6, '#d8b048')),
      limb('M-30 -60Q8 -52 47 -62', 3, 3, '#c8b484'),
      arm([-20, -90], [-56, -70], [-32, -48], '#44506e', TAWNY),
      at(4, -128, bajieHead()),
    ),
  scale: 1.5,
  portraitZoom: 0.78,
};
