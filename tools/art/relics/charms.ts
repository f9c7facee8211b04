// Relics that are small, worn or alive.
import {
  at,
  ball,
  BRIGHT,
  dot,
  form,
  glint,
  group,
  INK,
  limb,
  line,
  lotus,
  oval,
  RED,
  rule,
  times,
  WHITE,
} from '../brush';
import { NIGHT, PINE, PLUM, RUST, SLATE, WATER, type Subject } from './subject';

const spareHairs = (): string =>
  group(
    [-30, 0, 30].map((turn) => at(0, 18, limb('M0 12C-8 -10 10 -26 0 -50', 5, 0.6, BRIGHT), 1, turn)),
    form('M0 17L-14 10V25ZL14 10V25Z', '#8cc868', 1.8),
    ball(0, 17, 3.6, '#8cc868', 1.6),
    glint(15, -27, 7, WHITE),
  );

const bearFillet = (): string =>
  group(
    [-21, 21].map((x) => ball(x, -20, 9, '#57494a')),
    form(oval(0, 4, 28, 26), '#57494a', 2.4),
    form(oval(0, 17, 12, 9), '#d9bf96', 1.6),
    [dot(0, 13, 4), dot(-11, 3, 2.8, WHITE), dot(11, 3, 2.8, WHITE)],
    limb('M-27 -7Q0 -15 27 -7', 4.6, 4.6, BRIGHT),
    ball(0, -11, 4.4, RED, 1.6),
  );

const bug = (): string =>
  group(
    [-1, 1].map(
      (side) =>
        at(0, -2, form(oval(side * 10, 0, 9, 5), WHITE, 1.4), 1, side * -24) +
        rule(`M${side * 2} -14l${side * 5} -7`, 1.6, WHITE),
    ),
    form(oval(0, 6, 8, 11), '#a5d47a', 1.8, rule('M-8 5H8M-8 11H8', 1.5)),
    ball(0, -8, 7, '#a5d47a', 1.8),
    rule('M-5 -8q2 2 4 0M1 -8q2 2 4 0', 1.2),
  );

const sleepBugs = (): string =>
  group(at(-11, 8, bug(), 1.2, -14), at(20, 17, bug(), 0.66, 20), rule('M8 -22h9l-9 10h9M21 -28h6l-6 7h6', 2.4, WHITE));

const windPill = (): string =>
  group(
    line('M-36 -6Q-18 -8 -12 -20T24 -24Q32 -18 24 -14', 4, WHITE),
    line('M-36 8Q-18 10 -12 22T26 24Q34 18 26 14', 4, WHITE),
    line('M-37 1H-20', 3, WHITE),
    ball(2, 1, 16, '#e2572b'),
    line('M-6 3C-6 -9 10 -9 10 1C10 8 1 8 1 2', 3, BRIGHT),
  );

const nineLeaves = (): string =>
  group(
    times(9, (i) =>
      at(0, 14, form('M0 -12Q-8 -28 0 -42Q8 -28 0 -12Z', '#8cc868', 1.5), i % 2 ? 0.88 : 1.02, (i - 4) * 25),
    ),
    limb('M0 32Q-5 20 0 6', 7, 5, '#d9bf96'),
    form('M-19 7C-24 -16 24 -16 19 7Q10 14 0 8Q-10 14 -19 7Z', RED, 2.2, line('M-12 3Q0 -10 12 3', 2.6, BRIGHT)),
  );

const pagodaPearl = (): string =>
  group(
    times(7, (i) => at(0, -5, line('M0 -19V-33', 4, BRIGHT), 1, (i - 3) * 32)),
    at(0, 32, lotus('#f6a8b0'), 0.72),
    ball(0, -5, 15, WHITE),
    line('M-6 3Q4 8 10 -3', 4, WATER),
    glint(-5, -11, 6, BRIGHT),
  );

const silkBall = (): string =>
  group(
    [-16, 0, 16].map((x) => rule(`M${x * 0.6} 10L${x} 24`, 1.8, BRIGHT) + line(`M${x} 22l${x * 0.2} 14`, 8, BRIGHT)),
    line('M0 -26Q10 -38 24 -30', 4, BRIGHT),
    form(
      oval(0, -6, 22),
      '#e2472b',
      2.4,
      times(6, (i) => at(0, -6, form('M0 0Q-9 -12 0 -22Q9 -12 0 0Z', i % 2 ? '#f6a8b0' : '#8cc868', 1.2), 1, i * 60)),
    ),
    ball(0, -6, 4, BRIGHT, 1.4),
  );

const headacheSpell = (): string =>
  group(
    [-25, 25].map((x) => ball(x, 9, 7, '#f8dab4', 2)),
    form(oval(0, 6, 24, 25), '#c9843c', 2.4, form('M0 3C-22 -12 -24 30 0 30C24 30 22 -12 0 3Z', '#f8dab4', 1)),
    rule('M-13 7l7 4l-7 3M13 7l-7 4l7 3M-7 23q3 -4 7 -1t7 -1', 2, INK),
    limb('M-23 -5Q-10 -9 -2 -6Q2 -14 -6 -14', 3.4, 2.4, BRIGHT),
    limb('M23 -5Q10 -9 2 -6Q-2 -14 6 -14', 3.4, 2.4, BRIGHT),
    [-36, 0, 36].map((turn) => at(0, 4, rule('M0 -28l-4 -4l7 -3l-3 -5', 2.4, WHITE), 1, turn)),
  );

export const CHARM_SUBJECTS = {
  spare_hairs: [RUST, spareHairs],
  bear_fillet: [RUST, bearFillet],
  sleep_bugs: [NIGHT, sleepBugs],
  wind_pill: [SLATE, windPill],
  nine_leaves: [NIGHT, nineLeaves],
  pagoda_pearl: [PLUM, pagodaPearl],
  silk_ball: [PINE, silkBall],
  headache_spell: [SLATE, headacheSpell],
} satisfies Record<string, Subject>;
