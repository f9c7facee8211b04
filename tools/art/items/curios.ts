// Small things that no icon set has, drawn with the brush.
import { at, ball, BRIGHT, dot, form, glint, group, JADE, limb, line, oval, RED, rule, times, WHITE } from '../brush';

const coin = (x: number, y: number, colour: string): string =>
  ball(x, y, 12, colour, 2) + at(x, y, rule('M-3 -3H3V3H-3Z', 2));
const leaf = (x: number, y: number): string => at(x, y, form('M0 0Q10 -13 23 -4Q12 6 0 0Z', '#8cc868', 1.8));

export const CURIO_SUBJECTS = {
  copper_string: () =>
    rule('M-24 0Q-16 -24 0 -28Q16 -24 24 0M-7 -35L0 -28L7 -35', 3.4, RED) +
    group(
      [
        [-23, -1],
        [23, -1],
        [-15, 14],
        [15, 14],
        [0, 21],
      ].map(([x, y]) => coin(x, y, '#d89858')),
    ),
  red_packet: () =>
    at(
      0,
      0,
      form('M-21 -30H21V30H-21Z', '#dc4030', 2.4, rule('M-21 -18Q0 2 21 -18', 2.4, BRIGHT)) + coin(0, -4, BRIGHT),
      1,
      10,
    ),
  tiger_pill: () =>
    ball(0, 0, 26, '#f4a030', 2.6) +
    rule('M-9 -13H9M-7 -4H7M-11 6H11M0 -13V6', 3.4) +
    times(2, (i) => line(`M-25 ${i * 9}l10 3`, 5) + line(`M25 ${i * 9}l-10 3`, 5)),
  beast_sinew: () =>
    times(3, (i) => limb(`M${-26 + i * 5} ${14 + i * 6}C-30 -30 30 30 ${16 + i * 5} ${-26 + i * 6}`, 7, 4, '#e8a488')) +
    limb('M-9 -9L5 9', 5, 5, RED),
  gold_alms_bowl: () =>
    form('M-28 -12C-40 34 40 34 28 -12Z', '#9450a0', 2.6, line('M-32 4Q0 18 32 4', 6, BRIGHT)) +
    form(oval(0, -12, 28, 9), BRIGHT, 2.4) +
    glint(20, -25, 9, WHITE),
  ginseng_fruit: () =>
    group(
      leaf(0, -27),
      form(oval(0, 16, 15, 16), '#fbe4b8', 2.4, line('M-12 10Q0 24 12 10', 2)),
      ball(0, -10, 18, '#fbe4b8', 2.4),
      rule('M-10 -10q3 3 6 0M4 -10q3 3 6 0', 1.8),
      [-11, 11].map((x) => dot(x, -3, 3.4, '#f4a6a4')),
    ),
  fire_date: () =>
    line('M6 -20L2 -32', 4, JADE) +
    leaf(3, -26) +
    at(
      -1,
      5,
      form(
        oval(0, 0, 19, 27),
        '#d03820',
        2.6,
        times(3, (i) => line(`M${-9 + i * 9} -16q-5 16 0 32`, 3, '#fbb050')),
      ),
      1,
      16,
    ),
};
