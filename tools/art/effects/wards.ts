// What a boss that is hard to hurt is seen to wear.
import {
  at,
  ball,
  BRIGHT,
  cloud,
  dot,
  filter,
  flame,
  flat,
  form,
  group,
  limb,
  line,
  oval,
  random,
  rule,
  stretched,
  times,
  WHITE,
  WOOD,
  type Picture,
} from '../brush';
import { around, band, DEEP, GILT, piece, SCARLET, starburst, swash, word } from './parts';

const BRONZE = '#b87a48';

const scaleShield = (): string =>
  form(
    'M0 -84Q34 -62 70 -64C78 14 50 64 0 88C-50 64 -78 14 -70 -64Q-34 -62 0 -84Z',
    '#2f7f86',
    3.6,
    times(35, (i) => {
      const row = 6 - Math.floor(i / 5);
      return at(
        ((i % 5) - 2) * 32 + (row % 2) * 16,
        row * 24 - 84,
        form('M-16 -10V6Q-14 22 0 26Q14 22 16 6V-10Z', row % 2 ? '#58b4b0' : '#7fd0c0', 1.6),
      );
    }),
  );

const plate = (): string =>
  times(3, (i) =>
    at(
      0,
      40 - i * 38,
      form(
        'M-84 -22Q0 -6 84 -22L78 18Q0 36 -78 18Z',
        BRONZE,
        3,
        line('M-70 -10Q-30 -2 10 -4', 5, WHITE, 0.6) +
          times(5, (j) => ball((j - 2) * 32, 16 - Math.abs(j - 2) * 4, 4.5, GILT, 1.4)),
      ),
      0.84 + i * 0.08,
    ),
  );

const BELL = 'M-112 96Q-86 70 -86 -20C-86 -126 86 -126 86 -20Q86 70 112 96Q0 118 -112 96Z';
const bell = (): string =>
  group(
    band(oval(0, -106, 14, 12), 6, BRIGHT),
    flat(BELL, GILT, 0.36),
    band(BELL, 4, BRIGHT),
    ['M-88 34Q0 52 88 34', 'M-98 74Q0 94 98 74'].map((d) => band(d, 3, BRIGHT)),
    times(7, (i) => ball((i - 3) * 26, 64 - (i - 3) ** 2, 5, BRIGHT, 1.4)),
    line('M-66 10Q-72 -60 -30 -80', 9, WHITE, 0.85),
  );

const watchingEye = (): string =>
  times(5, (i) => at(0, 6, line('M0 -20V-34', 4), 1, (i - 2) * 26)) +
  form('M-34 0Q0 -34 34 0Q0 30 -34 0Z', WHITE, 2.6, ball(-4, -1, 12, SCARLET, 1.6) + dot(-5, -1, 5));

const slick = (): string =>
  form(
    'M-120 0C-124 -22 -60 -20 -30 -24C30 -32 70 -16 104 -16C140 -4 104 16 60 16C30 32 -40 28 -60 16Q-112 20 -120 0Z',
    '#e0c23c',
    2.4,
    line('M-96 -2Q-60 -14 -20 -12', 6, WHITE) +
      line('M10 14Q50 12 84 0', 5, WHITE) +
      line('M-40 8Q0 -4 50 -6', 5, '#a8842c'),
  );

const brambles = (): string =>
  group(
    ['M-120 10C-80 -50 -30 40 10 -14S90 -30 120 8', 'M-116 -18C-70 40 -30 -46 14 10S80 30 116 -22'].map((d) =>
      limb(d, 9, 8, '#5a3a44'),
    ),
    times(12, (i) => at(-110 + i * 20, i % 2 ? 12 : -14, thorn(), 0.62, (i % 2 ? 90 : -90) + random(-30, 30))),
  );

const thorn = (): string => form('M-10 -11Q10 -3 44 0Q10 3 -10 11Z', '#e8d8c0', 2, flat('M20 -8H46V8H20Z', SCARLET));

const rattan = (): string =>
  form(
    oval(0, 0, 46),
    '#d8b068',
    3,
    group(
      [38, 28, 18].map((r) => rule(oval(0, 0, r), 2, WOOD)),
      around(12, () => rule('M12 0H46', 1.2, WOOD)),
    ),
  ) + ball(0, 0, 11, SCARLET);

const shout = (text: string, colour: string): string => starburst(11, 62, colour, colour) + word(text, 50, WHITE);

export const WARD_PICTURES: Picture[] = [
  piece('scales', 160, 186, scaleShield),
  piece('fracture', 110, 110, () =>
    group(
      ['M0 0L14 -12L12 -26L30 -46', 'M0 0L-16 6L-26 0L-48 16', 'M0 0L8 18L2 28L14 48'].map(
        (d) => line(d, 9, WHITE) + line(d, 5),
      ),
    ),
  ),
  piece('plate', 184, 150, plate),
  piece('snore', 56, 60, () => band('M-16 -18H16L-16 18H16', 7, '#bcd4f8')),
  piece('temper', 80, 80, () => around(4, () => swash('M8 -34Q8 -8 34 -8', 9, SCARLET))),
  piece('bell', 240, 250, bell),
  piece(
    'mist',
    260,
    120,
    () => filter('soft', flat(oval(0, 6, 116, 34), WHITE, 0.7)) + at(16, 6, cloud('#eef0f2', '#7c8894'), 1.36),
  ),
  piece('slick', 260, 70, slick),
  piece('eye', 76, 64, watchingEye),
  piece(
    'eye_shut',
    76,
    64,
    () => swash('M-32 -6Q0 22 32 -6', 7, WHITE) + times(3, (i) => line(`M${(i - 1) * 16} 10l${(i - 1) * 6} 16`, 4)),
  ),
  piece('true_fire', 80, 200, () => stretched(1.3, 1.5, flame('#7a4ad8'))),
  piece('brambles', 270, 100, brambles),
  piece('thorn', 96, 30, thorn),
  piece('rattan', 100, 100, rattan),
  piece('word_heng', 130, 130, () => shout('哼', DEEP)),
  piece('word_ha', 130, 130, () => shout('哈', SCARLET)),
];
