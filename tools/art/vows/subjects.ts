// What each vow does without, about (0, 0) and within 70 of it.
import type { VowId } from '../../../assets/scripts/data/vows';
import {
  at,
  ball,
  box,
  BRIGHT,
  cloud,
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
  RED,
  rule,
  SKIN,
  STEEL,
  times,
  WHITE,
  WOOD,
} from '../brush';

const CLAY = '#9a6240';
const STRAW = '#dcb765';
const WATER = '#4f8fc0';
const PIG = '#f0b3a0';

/** A paper seal, as on a door that is not to be opened. */
const strip = (length: number): string =>
  form(
    box(-length / 2, -8, length, 16),
    '#f7e08a',
    2,
    times(5, (i) => rule(`M${(i - 2) * (length / 6) - 3} -4l6 3l-6 2l6 3`, 1.8, RED)),
  );

const sealedPot = (): string =>
  group(
    limb('M30 6L58 -10', 12, 9, WOOD),
    limb('M-28 14Q-46 8 -52 -16', 15, 8, CLAY),
    form('M-24 -20Q-46 6 -32 36Q0 52 32 36Q46 6 24 -20Z', CLAY, 3.2),
    form('M-28 -20Q0 -42 28 -20Q0 -12 -28 -20Z', '#7c4c30', 3),
    ball(0, -35, 6, CLAY),
    at(0, 12, strip(78), 1, 32),
    at(0, 12, strip(78), 1, -32),
  );

const halfStick = (): string =>
  group(
    times(4, (i) => rule(`M0 ${-26 - i * 11}v-5`, 3.4, INK, 0.35)),
    line('M2 -20Q26 -24 18 -38T38 -56', 6, WHITE),
    limb('M0 20V-14', 5, 5, RED),
    dot(0, -16, 8, BRIGHT, 0.6),
    dot(0, -16, 4, '#f0702a'),
    [-22, 22].map((x) => limb(`M${x} 42L${x * 1.25} 58`, 11, 7, GOLD)),
    [-1, 1].map((side) => limb(`M${side * 34} 26Q${side * 54} 22 ${side * 46} 4`, 6, 6, GOLD)),
    form('M-38 16H38Q40 50 0 50Q-40 50 -38 16Z', GOLD, 3, rule('M-30 30h12v7h12v-7h12v7h12v-7h12', 2.4, WOOD)),
    form(oval(0, 16, 40, 6), '#d9d2c2', 2.4),
    limb('M0 16V4', 5, 5, RED),
  );

const hatAndAxe = (): string =>
  group(
    limb('M-36 52L34 -40', 8, 7, WOOD),
    form('M22 -48L36 -28L56 -22Q62 -44 42 -60Z', STEEL, 2.8),
    form(
      'M-58 20Q-24 0 -4 -32Q18 0 54 20Q-2 44 -58 20Z',
      STRAW,
      3.2,
      times(7, (i) => rule(`M-4 -32L${-46 + i * 15} 34`, 1.6, WOOD, 0.6)),
    ),
    at(16, 10, form(box(-9, -7, 18, 15), '#5b7fa3', 2) + rule('M-11 -3h5M-11 4h5M6 -3h5M6 4h5', 1.6, WHITE), 1, -14),
    line('M-24 32Q-4 66 20 32', 3, RED),
  );

const ear = (): string => form('M22 -36Q58 -52 62 -6Q44 -4 34 -14Z', '#e39884', 3);

const stoppedMouth = (): string =>
  group(
    ear(),
    flip(ear()),
    form(oval(0, 4, 46, 44), PIG, 3.2),
    [-19, 19].map((x) => dot(x, -14, 7, WHITE) + dot(x + 2, -14, 3.6) + line(`M${x * 1.5} -24L${x * 0.5} -29`, 3.4)),
    form(oval(0, 4, 18, 12), '#e58f7e', 2.6),
    [-7, 7].map((x) => flat(oval(x, 4, 3, 5), INK)),
    at(0, 31, strip(76), 1, -7),
    form('M50 -2Q58 12 51 15Q43 12 50 -2Z', '#bfe0f2', 1.8),
  );

const drop = (): string =>
  form('M0 -34Q26 0 22 12Q18 28 0 28Q-18 28 -22 12Q-26 0 0 -34Z', WATER, 3, line('M-12 6Q-13 17 -3 20', 4, WHITE));

const oneOfFive = (): string =>
  group(
    rule(oval(0, 4, 44), 2, INK, 0.3),
    [
      [-43, -4],
      [43, -4],
      [-26, 41],
      [26, 41],
    ].map(
      ([x, y]) =>
        dot(x, y, 14, '#efe9da') +
        rule(oval(x, y, 14), 2.4, INK, 0.55) +
        rule(`M${x - 6} ${y - 6}l12 12M${x + 6} ${y - 6}l-12 12`, 3, RED),
    ),
    at(0, -22, drop(), 1.1),
  );

const openHand = (): string =>
  group(
    ['M-18 0L-28 -36', 'M-6 -4L-9 -48', 'M7 -4L11 -46', 'M18 2L29 -30', 'M-18 24Q-36 18 -46 2'].map((finger) =>
      limb(finger, 14, 11, SKIN),
    ),
    form('M-26 -6Q0 -16 26 -2Q30 26 16 42H-16Q-30 26 -26 -6Z', SKIN, 2.6),
    ['M-16 8Q0 4 16 12', 'M-12 16Q-4 22 -6 34'].map((crease) => line(crease, 2.4, CLAY)),
    form('M-26 40H26L34 76H-34Z', '#c96a3a', 3, rule('M-28 48H28', 4, BRIGHT)),
    ['M40 -34l10 -8', 'M42 -14l15 -2', 'M-42 -28l-11 -6'].map((ray) => line(ray, 3.4)),
  );

const letter = (): string =>
  group(
    at(
      -4,
      -6,
      form(
        box(-34, -46, 68, 92),
        WHITE,
        3,
        times(4, (i) => line(`M${22 - i * 14} -36q-5 8 1 14t-1 14t1 ${i === 3 ? 2 : 22}`, 4)),
      ) + form(box(-28, 16, 22, 22), RED, 1.6, rule(box(-23, 21, 12, 12), 2, WHITE)),
      1,
      -10,
    ),
    at(
      24,
      38,
      rule(oval(0, 0, 28, 12), 10) +
        rule(oval(0, 0, 28, 12), 5.5, BRIGHT) +
        ball(-6, 9, 5.5, BRIGHT) +
        ball(6, 9, 5.5, BRIGHT),
      1,
      -16,
    ),
  );

const fan = (): string =>
  group(
    at(26, -44, cloud(), 0.62),
    at(-30, -38, flip(cloud()), 0.44),
    form(
      'M-56 8Q0 -52 56 8L20 34Q0 16 -20 34Z',
      WHITE,
      3,
      times(7, (i) => rule(`M0 48L${-60 + i * 20} -34`, 1.4, INK, 0.3)) +
        line('M-36 8Q-10 -14 28 0', 4, JADE) +
        times(4, (i) => dot(-24 + i * 15, i % 2 ? -9 : 3, 4, RED)),
    ),
    [-1, -0.33, 0.33, 1].map((side) =>
      limb(Math.abs(side) === 1 ? `M0 48L${side * 56} 8` : `M0 48L${side * 24} 27`, 3, 3, WOOD),
    ),
    limb('M0 50Q8 58 4 66', 3, 7, RED),
    ball(0, 48, 4, BRIGHT),
  );

const loneWalker = (): string =>
  group(
    dot(30, -36, 17, RED),
    form('M-80 14L-42 -40L-16 -4L6 -22L44 8L80 -8V80H-80Z', '#7d93a0', 2.6),
    form('M-80 30Q-10 0 80 24V80H-80Z', '#93a86f', 2.4),
    flat('M22 14Q-22 26 -4 40Q6 52 -44 76H30Q48 48 18 36Q2 26 28 14Z', '#f2e2b8'),
    ['M2 38L-6 56', 'M8 38L14 55'].map((leg) => limb(leg, 3, 2, INK)),
    form('M-4 18H13L16 42H-8Z', RED, 2.2),
    limb('M-20 26L34 6', 3, 3, BRIGHT),
    ball(-19, 33, 7, '#5b7fa3'),
    ball(5, 9, 9, '#c98a48'),
  );

const dryGourd = (): string =>
  group(
    at(
      -4,
      -10,
      form(
        'M-6 -44H6Q6 -36 12 -32Q26 -20 12 -4Q38 6 30 30Q22 46 0 46Q-22 46 -30 30Q-38 6 -12 -4Q-26 -20 -12 -32Q-6 -36 -6 -44Z',
        '#d98a32',
        3.2,
        line('M-20 14Q-24 26 -14 34', 4, WHITE, 0.7),
      ) +
        limb('M-13 -4H13', 5, 5, RED) +
        limb('M12 -4Q30 -14 30 -32', 3, 6, RED) +
        at(0, 22, strip(58), 1, 172),
      1,
      158,
    ),
    at(15, 50, drop(), 0.32),
  );

const PATCHES = ['#e8e2d0', JADE, WATER, RED, BRIGHT];

const patchedFlag = (): string =>
  group(
    form(
      'M-34 -46Q-4 -58 20 -44T58 -40L46 -12L58 20Q34 26 16 16T-34 18Z',
      WHITE,
      3.2,
      [box(-36, -60, 36, 44), box(0, -60, 60, 36), box(-36, -16, 28, 44), box(-8, -24, 32, 52), box(24, -24, 36, 52)]
        .map((patch, i) => flat(patch, PATCHES[i]) + rule(patch, 1.8))
        .join('') +
        rule('M-4 -44h8M-4 -34h8M-26 -20v8M-16 -20v8M10 -28v8M34 -28v8M20 -8h8M20 4h8M-12 -4h8M-12 6h8', 1.8),
    ),
    limb('M-36 72V-50', 6, 5, WOOD),
    ball(-36, -53, 6, BRIGHT),
  );

const fullBowl = (): string =>
  group(
    ['M-16 -30Q-26 -42 -14 -54', 'M12 -32Q2 -46 14 -60'].map((steam) => line(steam, 5, WHITE)),
    form(
      'M-42 4Q-36 -24 0 -24Q36 -24 42 4Z',
      WHITE,
      2.6,
      times(6, (i) => rule(`M${-26 + i * 10} ${i % 2 ? -14 : -7}l4 -2`, 1.8, INK, 0.35)),
    ),
    form(box(-18, 42, 36, 12), '#dfe8ee', 2.6),
    form(
      'M-48 2H48Q46 46 0 46Q-46 46 -48 2Z',
      '#eef3f6',
      3.2,
      rule('M-48 11H48', 4, '#3d6aa0') + times(3, (i) => rule(oval(-22 + i * 22, 27, 6), 2.6, '#3d6aa0')),
    ),
    limb('M-58 -16L56 -30', 3, 4.5, RED),
    limb('M-58 -8L58 -20', 3, 4.5, RED),
  );

export const SUBJECTS: Record<VowId, readonly [colour: string, subject: () => string]> = {
  no_doctor: ['#7fae8a', sealedPot],
  half_incense: ['#9c86b0', halfStick],
  plain_folk: ['#7fa0bd', hatAndAxe],
  silence: ['#6fa8a0', stoppedMouth],
  one_element: ['#d0b068', oneOfFive],
  empty_hands: ['#8aa66c', openHand],
  dismissal: ['#c47a68', letter],
  fine_words: ['#6f96c0', fan],
  lone_road: ['#e0a060', loneWalker],
  sober: ['#7890b8', dryGourd],
  motley: ['#b8a078', patchedFlag],
  enough: ['#c89058', fullBowl],
};
