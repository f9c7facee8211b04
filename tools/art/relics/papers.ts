// Relics that are written on, or flown.
import {
  at,
  ball,
  box,
  BRIGHT,
  cloud,
  dot,
  form,
  glint,
  group,
  INK,
  JADE,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../brush';
import { NIGHT, PINE, PLUM, RUST, SLATE, STRAW, WATER, type Subject } from './subject';

const writing = (x: number, y: number, columns: number): string =>
  times(columns, (i) => rule(`M${x - i * 7} ${y}v7m0 4v${9 - i * 2}m0 4v5`, 2.2));

const seal = (x: number, y: number, turn: number): string =>
  at(x, y, rule(box(-5, -5, 10, 10), 2, RED) + rule('M-2 -2h4M0 -2v5', 1.6, RED), 1, turn);

const passport = (): string =>
  group(
    times(4, (i) =>
      form(
        `M${i * 16 - 32} ${i % 2 ? -19 : -25}l16 ${i % 2 ? -6 : 6}v44l-16 ${i % 2 ? 6 : -6}Z`,
        i === 3 ? BRIGHT : WHITE,
        2,
      ),
    ),
    writing(11, -14, 2),
    [seal(-24, -10, 8), seal(-23, 9, -12), seal(-8, 0, 14), seal(24, -6, -6)],
  );

const rainTablet = (): string =>
  group(
    form('M-15 32V-18Q0 -42 15 -18V32Z', RED, 2.4, rule('M-10 27V-16Q0 -32 10 -16V27Z', 1.5, BRIGHT)),
    form('M4 -17L-7 4H0L-4 22L8 -2H1Z', BRIGHT, 1.3),
    [-29, -22, 24, 31].map((x, i) => line(`M${x} ${-14 + (i % 2) * 16}l-4 16`, 3.4, WATER)),
  );

const fiveFlags = (): string =>
  group(
    [WHITE, '#6fb56a', BRIGHT, '#5a9bd0', '#e2572b'].map((colour, i) =>
      at(-1, 26, limb('M0 4V-56', 1.2, 1.2, STRAW) + form('M0 -56L19 -44L0 -33Z', colour, 1.8), 0.92, i * 21 - 48),
    ),
    ball(-1, 26, 5, RED, 1.8),
  );

const patrolBadge = (): string =>
  group(
    limb('M0 -18C-16 -36 16 -36 0 -18', 2, 2, RED),
    line('M0 22V37', 8, RED),
    form('M-20 -10L-9 -20H9L20 -10V24H-20Z', BRIGHT, 2.4),
    rule('M-12 -1V14H12V-1M0 -9V14', 4),
  );

const deathLedger = (): string =>
  group(
    form('M0 -15Q-16 -25 -33 -19V21Q-16 15 0 25Q16 15 33 21V-19Q16 -25 0 -15Z', WHITE, 2.4, rule('M0 -15V25', 2)),
    writing(-9, -13, 3),
    writing(25, -13, 3),
    line('M5 -9L28 -4L7 5L28 11', 8),
    limb('M30 -32L17 -8', 3, 3, RED),
  );

const shortcut = (): string =>
  group(
    at(
      0,
      -1,
      form(
        box(-14, -31, 28, 60),
        '#f7d85c',
        2.2,
        line('M-8 -23H8L-8 -14H8L-7 -5H7L0 3V22', 3.6, RED) + rule('M-7 14L0 23L7 14', 2.6, RED),
      ),
      1,
      14,
    ),
    at(-10, 24, cloud(), 0.3),
  );

const underworldLoan = (): string =>
  group(
    at(
      -5,
      -3,
      form(
        'M-19 -27H19V24L11 20L4 26L-4 20L-11 26L-19 21Z',
        '#eadfc4',
        2.2,
        writing(11, -20, 3) + dot(-10, 11, 5, RED),
      ),
      1,
      -10,
    ),
    [12, 21].map((x) => ball(x, 34 - x * 0.9, 11, WHITE, 2) + rule(box(x - 3.5, 30.5 - x * 0.9, 7, 7), 2)),
  );

const blankSutra = (): string =>
  group(
    form(box(-26, -19, 52, 38), WHITE, 2.2, rule('M-26 -14H26M-26 14H26', 1.6, BRIGHT)),
    [-27, 27].map((x) => limb(`M${x} -26V26`, 2.4, 2.4, WOOD) + form(box(x - 4.5, -21, 9, 42), BRIGHT, 2)),
    glint(12, -26, 8, WHITE),
  );

const falseFan = (): string =>
  at(
    0,
    0,
    group(
      limb('M0 12V35', 3.4, 3.4, WOOD),
      form(
        'M0 18C-30 10 -26 -28 -4 -35L0 -26L5 -35C26 -26 30 10 0 18Z',
        '#c9b552',
        2.4,
        times(4, (i) => rule(`M-20 ${i * 10 - 28}L0 ${i * 10 - 16}L20 ${i * 10 - 28}`, 1.4, JADE)) +
          rule('M0 18V-26', 2) +
          form(box(5, -9, 12, 11), RED, 1.3),
      ),
    ),
    1,
    24,
  ) +
  dot(-27, -12, 2.6, '#f08a3c') +
  dot(-22, -24, 2, BRIGHT) +
  dot(-30, 2, 1.8, BRIGHT);

const cushion = (): string =>
  group(
    form(
      'M-33 0V12C-30 30 30 30 33 12V0Z',
      '#c49c4c',
      2.4,
      times(9, (i) => rule(`M${i * 8 - 30} 6l-4 20`, 1.3)),
    ),
    form(oval(0, 0, 33, 17), STRAW, 2.4, [25, 17, 9].map((r) => rule(oval(0, 1, r, r / 2), 1.4, INK, 0.7)).join('')),
    form('M8 -9l12 2l-3 9l-12 -2Z', NIGHT, 1.3),
    line('M-4 -19q-7 -6 0 -9t0 -9', 3, WHITE, 0.8),
  );

export const PAPER_SUBJECTS = {
  passport: [PINE, passport],
  rain_tablet: [NIGHT, rainTablet],
  five_flags: [SLATE, fiveFlags],
  patrol_badge: [PINE, patrolBadge],
  death_ledger: [PLUM, deathLedger],
  shortcut: [PINE, shortcut],
  underworld_loan: [SLATE, underworldLoan],
  blank_sutra: [RUST, blankSutra],
  false_fan: [RUST, falseFan],
  cushion: [PLUM, cushion],
} satisfies Record<string, Subject>;
