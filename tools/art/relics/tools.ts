// Relics with a handle, or a point.
import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  form,
  glint,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  STEEL,
  times,
  WHITE,
  WOOD,
} from '../brush';
import { BRONZE, NIGHT, PINE, PLUM, RUST, SLATE, STRAW, type Subject } from './subject';

const ring = (x: number, y: number, r: number): string => rule(oval(x, y, r), 4.6) + rule(oval(x, y, r), 2, BRIGHT);

const demonMirror = (): string =>
  group(
    limb('M0 14V34', 6, 7, RED),
    times(8, (i) => at(0, -7, ball(0, -22, 6, BRIGHT, 1.8), 1, i * 45)),
    ball(0, -7, 22, BRIGHT),
    form(
      oval(0, -7, 17),
      '#cfeaf2',
      1.8,
      form('M-10 12V-8L-12 -19L-4 -12H4L12 -19L10 -8V12Z', PLUM, 1.2) +
        dot(-4, -4, 2.2, BRIGHT) +
        dot(4, -4, 2.2, BRIGHT),
    ),
    glint(14, -20, 8, WHITE),
  );

const goldRope = (): string =>
  group(
    times(3, (i) => rule(oval(i * 4 - 6, -8, 20 - i, 21), 8) + rule(oval(i * 4 - 6, -8, 20 - i, 21), 4.4, BRIGHT)),
    [-1, 1].map(
      (side) =>
        limb(`M0 12Q${side * 6} 24 ${side * 17} 25`, 4, 4, BRIGHT) + line(`M${side * 16} 24l${side * 11} 8`, 9, RED),
    ),
    ball(0, 13, 6, BRIGHT, 2),
  );

const ringedStaff = (): string =>
  at(
    0,
    0,
    group(
      limb('M0 -28V38', 4, 4, WOOD),
      [-1, 1].map((side) => limb(`M0 -29C${side * 26} -34 ${side * 24} -2 0 2`, 2.4, 2.4, BRIGHT)),
      [-1, 1].flatMap((side) => [ring(side * 21, -11, 4.6), ring(side * 16, -2, 4.6), ring(side * 9, 5, 4.6)]),
      ball(0, -33, 4.5, RED, 1.8),
    ),
    1,
    18,
  );

const ironPestle = (): string =>
  at(
    0,
    0,
    group(
      limb('M0 0V28', 6, 6, RED),
      form('M-6 6L-14 -22L0 -37L14 -22L6 6Z', STEEL, 2.4, rule('M0 -37V6M-14 -22H14', 1.5)),
      form(box(-13, 3, 26, 7), BRIGHT, 2),
      ball(0, 31, 6, BRIGHT, 2),
    ),
    1.05,
    35,
  );

const needle = (): string =>
  group(
    line('M19 -21C44 -6 16 6 22 20S-4 36 -8 26', 3.4, '#f6808a'),
    at(0, 0, form('M0 40L-4 -26Q0 -42 4 -26Z', BRIGHT, 1.8, form(oval(0, -27, 1.2, 5), INK, 0.6)), 1, 42),
    glint(-24, 25, 10, WHITE),
    glint(-12, -16, 6, WHITE),
  );

const ruyiHook = (): string =>
  group(
    limb('M-16 22L12 -8C28 -28 2 -40 -6 -24Q-9 -16 -3 -11', 6, 1.5, STEEL),
    limb('M-25 31L-11 16', 7, 7, RED),
    [-6, 0, 6].map((step) => ball(-9 + step, 14 + step - (step ? 0 : 2), 5, BRIGHT, 1.8)),
  );

const woodenFish = (): string =>
  group(
    limb('M30 -12L-4 -26', 2.6, 2.6, STRAW),
    ball(-8, -27, 6, WHITE, 2),
    form(oval(0, 26, 28, 6), RED, 2),
    form(
      'M-28 8C-28 -20 16 -20 22 0L32 -6V18L22 14C12 32 -28 30 -28 8Z',
      BRONZE,
      2.5,
      times(3, (i) => line(`M${i * 7} -8q7 13 0 26`, 2)),
    ),
    line('M-29 11Q-18 15 -8 11', 4.4),
    ball(-15, -1, 3.4, WHITE, 1.6),
  );

const strawSandals = (): string =>
  group(
    [-1, 1].map((side) =>
      at(
        side * 14,
        side * 2,
        form(
          'M0 -29C17 -29 13 -2 10 8C12 34 -12 34 -10 8C-13 -2 -17 -29 0 -29Z',
          STRAW,
          2.3,
          times(9, (i) => rule(`M-14 ${i * 6 - 24}h28`, 1, WOOD)),
        ) + limb('M-10 4L0 -17L10 4', 2.2, 2.2, RED),
        1,
        side * 10,
      ),
    ),
  );

export const TOOL_SUBJECTS = {
  demon_mirror: [NIGHT, demonMirror],
  gold_rope: [PLUM, goldRope],
  ringed_staff: [PINE, ringedStaff],
  iron_pestle: [NIGHT, ironPestle],
  needle: [SLATE, needle],
  ruyi_hook: [PLUM, ruyiHook],
  wooden_fish: [PINE, woodenFish],
  straw_sandals: [RUST, strawSandals],
} satisfies Record<string, Subject>;
