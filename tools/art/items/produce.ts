import { at, ball, BRIGHT, dot, form, glint, group, JADE, line, oval, RED, rule, times, WHITE, WOOD } from '../brush';
import { tinted } from './subject';

const steam = (x: number, y: number): string => line(`M${x} ${y}q-6 -6 0 -11t0 -11`, 3, '#8a9a98');

const bowl = (colour: string, food: string): string =>
  group(
    form('M-31 -2Q-28 26 -10 28V32H10V28Q28 26 31 -2Z', colour, 2.4, rule('M-30 12Q0 22 30 12', 3, WHITE)),
    form(oval(0, -2, 31, 10), food, 2.4),
  );

const crock = (colour: string): string =>
  form('M-13 -18C-34 -12 -30 18 -17 31H17C30 18 34 -12 13 -18Z', colour, 2.6) + form(oval(0, -20, 16, 6), colour, 2.2);

const bar = (): string =>
  form('M-17 12L-12 -5H12L17 12Z', '#8ca0b0', 2.2) + form('M-12 -5L-8 -12H9L12 -5Z', '#e4ecf0', 2);

export const PRODUCE_SUBJECTS = {
  millet: tinted('wheat', '#f8e08c', '#c8902c'),
  iron_ingot: () => at(-15, 16, bar()) + at(16, 16, bar()) + at(0, -7, bar()),
  steamed_bun: () =>
    group(
      form('M0 -14C-14 -8 -32 0 -30 16C-28 30 28 30 30 16C32 0 14 -8 0 -14Z', WHITE, 2.6),
      times(5, (i) => line(`M0 -12q${(i - 2) * 6} 6 ${(i - 2) * 8} 18`, 2, '#b8a484')),
      dot(0, -11, 3.4, RED),
      steam(-16, -12),
      steam(16, -12),
    ),
  trail_stew: () =>
    group(
      bowl(WOOD, '#d8983c'),
      times(4, (i) => ball(-17 + i * 11, -3 + (i % 2) * 3, 4, i % 2 ? '#8cc868' : RED, 1.2)),
      times(3, (i) => steam(-14 + i * 14, -13)),
    ),
  new_wine: () =>
    crock('#c8a06c') +
    form(oval(0, -20, 11, 3.4), '#b8d890', 1.4) +
    line('M2 -20L22 -35', 5, WOOD) +
    rule('M-24 4Q0 12 24 4', 3, WOOD),
  blank_core: () =>
    ball(0, 2, 25, '#e8e4f0', 2.6) +
    line('M-12 6C-12 -14 14 -12 12 4S-4 14 -2 2', 3.4, '#9888c0') +
    glint(19, -19, 11, BRIGHT),
  arhat_feast: () =>
    group(
      bowl('#38609c', '#f0dca0'),
      times(5, (i) => ball(-20 + i * 10, -6, 7, ['#8cc868', '#e88c3c', WHITE, '#94603c', JADE][i], 1.6)),
      times(3, (i) => ball(-10 + i * 10, -16, 7, [RED, BRIGHT, '#8cc868'][i], 1.6)),
      line('M10 -14L30 -34M15 -11L34 -28', 3, RED),
    ),
  monkey_wine: () =>
    group(
      crock('#a8442c'),
      ball(-13, 6, 4, '#f8dab4', 1.4),
      ball(13, 6, 4, '#f8dab4', 1.4),
      ball(0, 7, 12, '#f8dab4', 1.8),
      rule('M-7 4q2 -3 4 0M3 4q2 -3 4 0M-5 11q5 5 10 0', 1.8),
    ),
  thousand_day_wine: () =>
    crock('#2c3450') +
    form('M4 -6A13 13 0 1 0 13 14A11 11 0 0 1 4 -6Z', BRIGHT, 1.4) +
    rule('M12 -34h11l-11 10h11', 2.6, RED),
  drunken_plum: () =>
    group(
      line('M-2 -14Q2 -28 12 -32', 4, WOOD),
      at(5, -25, form('M0 0Q12 -8 24 2Q10 8 0 0Z', '#8cc868', 1.6)),
      ball(-2, 7, 23, '#a8bc50', 2.6),
      dot(-14, 11, 5, '#e8707c'),
      dot(10, 11, 5, '#e8707c'),
      rule('M-13 3q3 3 7 0M2 3q3 3 7 0M-6 15q4 4 8 0', 2),
    ),
};
