import {
  at,
  ball,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  glint,
  GOLD,
  group,
  INK,
  limb,
  line,
  lotus,
  oval,
  random,
  RED,
  rule,
  star,
  STEEL,
  times,
  WHITE,
  WOOD,
  type Picture,
} from '../brush';
import { medallion } from './medallion';

const staffBlow = (): string =>
  group(
    at(
      11,
      11,
      flat(
        star(9, 12, () => random(22, 28)),
        '#fbd96b',
      ) +
        flat(
          star(9, 7, () => 16),
          WHITE,
        ),
    ),
    line('M-4 -26Q16 -24 24 -8', 4, WHITE, 0.9),
    limb('M-28 -28L8 8', 9, 12, '#d8442e'),
    limb('M2 2L11 11', 14, 14, BRIGHT),
    limb('M-24 -24L-19 -19', 11, 11, BRIGHT),
  );

const sutra = (): string =>
  group(
    dot(0, -2, 25, '#fbe9a8', 0.35),
    form(
      'M-17 -20H17V6H-17Z',
      WHITE,
      2,
      times(4, (i) => rule(`M${-9 + i * 6} -15v${i % 2 ? 9 : 13}`, 2.2, i === 3 ? RED : INK)),
    ),
    [-18, 18].map((x) => limb(`M${x} -20V6`, 3, 3, BRIGHT)),
    at(0, 27, lotus('#f4a6a4'), 0.66),
  );

const pinningArrow = (): string =>
  group(
    dot(9, 9, 18, WHITE),
    rule(oval(9, 9, 18), 2),
    rule(oval(9, 9, 11), 4.5, RED),
    at(
      10,
      10,
      limb('M-42 0H-8', 2.4, 2.4, BRIGHT) +
        form('M-44 -8H-33L-26 0L-33 8H-44L-39 0Z', WHITE, 1.8) +
        form('M-14 -7L3 0L-14 7L-11 0Z', STEEL, 2),
      1,
      45,
    ),
  );

const tide = (): string =>
  group(
    form(
      'M-34 14C-18 10 -18 -22 6 -22C20 -22 27 -10 22 -2C18 -10 4 -10 4 2C4 14 20 18 34 10V36H-34Z',
      '#8fd6dc',
      2.2,
      line('M-24 22C-8 14 -12 -10 4 -14', 3.4, '#2f7f96') + line('M-10 26Q-2 18 -3 6', 3, '#2f7f96'),
    ),
    form('M-10 -13C-4 -28 22 -28 25 -8Q26 2 19 0Q19 -6 14 -5Q13 -11 7 -9Q5 -16 -2 -12Q-5 -16 -10 -13Z', WHITE, 1.8),
    line('M-30 -12h14', 3, WHITE),
    line('M-32 -3h12', 3, WHITE),
  );

const rakeSweep = (): string =>
  group(
    line('M-22 20Q4 34 28 6', 6, WHITE, 0.8),
    at(
      7,
      -7,
      times(5, (i) => limb(`M${-17 + i * 8.5} 0v-15`, 3.6, 1.2, WHITE)) +
        limb('M0 2V48', 5, 5, '#d89c58') +
        limb('M-18 1H18', 6, 6, STEEL),
      1,
      42,
    ),
  );

const sandShield = (): string =>
  group(
    times(22, () => at(0, 0, dot(random(22, 29), 0, random(0.8, 1.8), '#f6dc98'), 1, random(0, 360))),
    form(
      'M0 -23Q9 -17 19 -17C21 4 14 18 0 25C-14 18 -21 4 -19 -17Q-9 -17 0 -23Z',
      '#ecc878',
      2.4,
      times(3, (i) => line(`M-22 ${-6 + i * 10}q11 -9 22 -2t22 -3`, 3.6, '#a8702c')),
    ),
    glint(15, -16, 8, WHITE),
  );

const roots = (): string =>
  group(
    form('M-34 20Q0 10 34 20V36H-34Z', WOOD, 2),
    limb('M-8 22C-28 10 -26 -10 -16 -10Q-10 -8 -14 -2', 7, 2, '#e0b878'),
    limb('M8 22C28 12 28 -6 18 -7Q12 -5 16 1', 7, 2, '#e0b878'),
    limb('M0 24C-10 6 10 -2 2 -14Q-2 -22 6 -24', 10, 2.5, '#e0b878'),
    at(3, -15, form('M0 0Q8 -11 18 -3Q9 5 0 0Z', '#a5d47a', 1.5)),
  );

const fireWheel = (): string =>
  group(
    times(8, (i) => at(0, 0, at(0, -12, flame('#f58a2e'), 0.34, 32), 1, i * 45)),
    dot(0, 0, 14, '#6e1c14'),
    times(3, (i) => at(0, 0, rule('M-13 0H13', 2.6, BRIGHT), 1, i * 60)),
    rule(oval(0, 0, 14), 7.5),
    rule(oval(0, 0, 14), 4.2, '#fbd96b'),
    ball(0, 0, 4.5, GOLD, 1.5),
  );

export const PILGRIM_SKILLS: Picture[] = [
  medallion('wukong', '#b8701c', staffBlow),
  medallion('tang_monk', '#3f8d67', sutra),
  medallion('hunter_liu', '#7a5436', pinningArrow),
  medallion('dragon_horse', '#2a5f9a', tide),
  medallion('bajie', '#9a4668', rakeSweep),
  medallion('sha_wujing', '#2f6670', sandShield),
  medallion('earth_god', '#55642e', roots),
  medallion('nezha', '#a8281e', fireWheel),
];
