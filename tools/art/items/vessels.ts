import {
  at,
  ball,
  BRIGHT,
  dot,
  flame,
  form,
  glint,
  group,
  JADE,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../brush';
import type { Subject } from './subject';

const GOURD = 'M-5 -27C-17 -25 -17 -10 -8 -5C-28 2 -26 32 0 32C26 32 28 2 8 -5C17 -10 17 -25 5 -27Z';

function gourd(colour: string, cord: string, pattern: () => string): Subject {
  return () =>
    at(
      0,
      1,
      group(
        form('M-4 -35H4V-25H-4Z', WOOD, 2),
        form(GOURD, colour, 2.6, pattern()),
        line('M-9 -5Q0 -1 9 -5', 5, cord),
        line('M8 -5Q24 -10 25 6', 3.4, cord),
        line('M-15 8Q-18 15 -14 21', 3, WHITE, 0.7),
      ),
      1,
      14,
    );
}

const JAR = 'M-11 -20C-32 -14 -30 16 -15 30H15C30 16 32 -14 11 -20Z';
const BOTTLE = 'M-6 -26V-10C-25 0 -24 24 -11 31H11C24 24 25 0 6 -10V-26Z';
const VASE = 'M-8 -18Q-3 -12 -7 -8C-24 -4 -16 16 -9 28L-12 32H12L9 28C16 16 24 -4 7 -8Q3 -12 8 -18Z';

const cloth = (colour: string): string =>
  form('M-17 -15L-11 -22Q-16 -32 0 -31Q16 -32 11 -22L17 -15Q0 -19 -17 -15Z', colour, 2);
const stopper = (colour: string): string => form('M-8 -33H8L6 -24H-6Z', colour, 2);
const label = (colour: string): string =>
  form('M0 -8L13 6L0 20L-13 6Z', colour, 1.6) + rule('M-4 3H4M0 0V12M-4 9H4', 1.8);
const leaf = (x: number, y: number, turn: number): string =>
  at(x, y, form('M0 0Q7 -6 15 0Q7 4 0 0Z', '#8cc868', 1.4), 1, turn);

export const VESSEL_SUBJECTS = {
  old_gourd: gourd('#d8a858', WOOD, () => rule('M6 12L16 20M8 19L13 12', 1.8)),
  pilgrim_gourd: gourd('#e8cc88', JADE, () =>
    times(5, (i) => rule(`M${-36 + i * 12} 2l28 30M${36 - i * 12} 2l-28 30`, 1.6, WOOD)),
  ),
  crimson_gourd: gourd('#c8342c', BRIGHT, () => rule(oval(0, 15, 9), 2.6, BRIGHT) + dot(0, 15, 3.4, BRIGHT)),
  jade_gourd: gourd('#6cc09c', RED, () => leaf(0, 22, -60) + leaf(0, 22, -130)),
  sky_gourd: gourd(
    '#38488c',
    BRIGHT,
    () => glint(5, 13, 9, BRIGHT) + glint(-6, 22, 5, WHITE) + glint(0, -16, 5, WHITE),
  ),

  rice_wine: () => form(JAR, '#94603c', 2.6) + label(RED) + cloth('#e8dcc0'),
  coconut_toddy: () =>
    group(
      ball(0, 6, 25, '#8c5830', 2.6),
      form(oval(0, -9, 19, 8), WHITE, 2),
      line('M2 -8L13 -32', 4.5, '#8cc868'),
      times(4, (i) => line(`M${-14 + i * 9} 8l1 11`, 2, '#54301c')),
    ),
  grape_wine: () =>
    form(BOTTLE, '#70306c', 2.6) +
    times(6, (i) => ball([-8, 0, 8, -4, 4, 0][i], [7, 7, 7, 14, 14, 21][i], 4.4, '#d098e0', 1.2)) +
    stopper(WOOD),
  snow_brew: () =>
    form(JAR, '#88c4e4', 2.6) + times(3, (i) => at(0, 6, rule('M-12 0H12', 3, WHITE), 1, i * 60)) + cloth(WHITE),
  samadhi_spirit: () => form(JAR, '#483434', 2.6) + at(0, 22, flame('#f58a2e'), 0.5) + cloth(RED),
  pine_dew: () =>
    form(BOTTLE, '#48845c', 2.6) +
    times(5, (i) => at(0, 21, rule('M0 0V-17', 2.2, '#d8f0b0'), 1, -56 + i * 28)) +
    stopper('#d8a858'),
  jade_nectar: () =>
    group(
      line('M14 -2C36 -12 34 22 16 20', 6, BRIGHT),
      form('M-16 18Q-30 12 -32 -10L-26 -10Q-24 4 -14 4Z', BRIGHT, 2),
      form(BOTTLE, BRIGHT, 2.6),
      ball(0, 13, 8, '#6cc09c', 1.8),
      ball(0, -28, 6, RED, 1.8),
    ),
  willow_dew: () =>
    group(
      line('M0 -14Q2 -40 24 -26', 3, JADE),
      times(4, (i) => leaf(5 + i * 6, -29 - (i % 3), 70 - i * 6)),
      form(VASE, WHITE, 2.6, line('M-20 4Q0 10 20 4', 3, '#68a8c8')),
    ),
};
