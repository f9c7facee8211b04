// Relics that hold something.
import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flame,
  flat,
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
import { BRONZE, NIGHT, PINE, PLUM, RUST, SLATE, STRAW, WATER, type Subject } from './subject';

const drop = (x: number, y: number, colour = WATER): string => at(x, y, form('M0 -6Q7 4 0 5Q-7 4 0 -6Z', colour, 1.3));

const pail = (x: number, y: number): string =>
  at(
    x,
    y,
    form('M-13 -10H13L10 11H-10Z', BRONZE, 2.2, rule('M-13 -3H13', 2)) + form(oval(0, -10, 13, 3.5), WATER, 1.8),
  );

const waterClock = (): string =>
  group(
    form('M-32 -6H-6V14H8V32H-32Z', WOOD, 2.2),
    pail(-18, -18),
    line('M-7 -14Q6 -16 8 -4', 3.4, WATER),
    pail(19, 19),
    drop(12, 0),
  );

const jadeVase = (): string =>
  group(
    form('M-10 -28Q-3 -18 -7 -10C-28 -4 -19 18 -10 28L-13 33H13L10 28C19 18 28 -4 7 -10Q3 -18 10 -28Z', '#e9f3dc', 2.4),
    form(oval(0, -28, 10, 3), INK, 1.6),
    at(0, 9, form(box(-5, -12, 10, 26), BRIGHT, 1.4, rule('M0 -8v4M-2 0h4M0 3v7', 1.8, RED)), 1, 8),
    line('M14 -30Q30 -34 28 -20Q26 -12 19 -17', 2.6, WHITE),
  );

const fireCover = (): string =>
  group(
    [-24, 24].map((x) => at(x, 26, flame(), 0.72, x * 0.6)),
    ball(0, -21, 4.5, BRIGHT, 1.8),
    form(
      'M-22 24C-24 -28 24 -28 22 24Z',
      '#bfe6ee',
      2.4,
      times(3, (i) => line(`M0 -16Q${(i - 1) * 19} -4 ${(i - 1) * 13} 24`, 1.8, NIGHT)),
    ),
    form(box(-26, 22, 52, 7), BRIGHT, 2),
  );

const clothBag = (): string =>
  group(
    limb('M2 -20L14 -33', 5, 5, '#8cc868'),
    form('M-9 -12L-18 -27Q-2 -21 13 -24L8 -12Z', '#eadfc4', 2.2),
    form(
      'M-9 -12C-40 2 -30 32 0 31C32 32 38 0 8 -12Z',
      '#eadfc4',
      2.6,
      form(box(4, 8, 14, 13), RED, 1.4) + line('M-8 -8Q-18 4 -16 16', 2),
    ),
    limb('M-11 -12Q0 -8 10 -12', 3, 3, RED),
  );

const stolenWine = (): string =>
  at(
    0,
    0,
    group(
      limb('M-14 -8C-36 -16 -32 16 -17 16', 3.5, 3.5, BRIGHT),
      limb('M14 12Q26 8 24 -6Q24 -14 31 -15', 6, 3, BRIGHT),
      form(
        'M-7 -20V-10C-26 0 -22 22 -10 26L-13 31H13L10 26C22 22 26 0 7 -10V-20Z',
        BRIGHT,
        2.4,
        ball(0, 10, 7, RED, 1.6),
      ),
      form('M-10 -20Q0 -32 10 -20Z', RED, 2),
      drop(34, -5, '#f6a8b0'),
    ),
    0.95,
    12,
  );

const dateTea = (): string =>
  group(
    [-10, 2, 13].map((x) => line(`M${x} -14q-7 -6 0 -11t0 -10`, 3.4, '#a5d47a')),
    form(oval(0, 25, 28, 6), WHITE, 2),
    form('M-26 -4Q-24 20 -9 24H9Q24 20 26 -4Z', WHITE, 2.4, rule('M-24 9Q0 20 24 9', 3, NIGHT)),
    form(oval(0, -4, 26, 8), '#b98a3a', 2.2),
    [-11, 1, 12].map((x) => form(oval(x, -6 + (x % 2) * 2, 6.5, 4.5), RED, 1.5)),
  );

const quietFlask = (): string =>
  group(
    form(box(-7, -28, 14, 14), STEEL, 2.2),
    form(box(-11, -33, 22, 7), RED, 2),
    form(box(-12, 26, 24, 7), STEEL, 2),
    form(
      oval(0, 6, 24),
      WHITE,
      2.6,
      flat('M0 -18A24 24 0 0 1 0 30A12 12 0 0 1 0 6A12 12 0 0 0 0 -18Z', INK) +
        dot(0, -6, 3.6) +
        dot(0, 18, 3.6, WHITE),
    ),
  );

const furnace = (): string =>
  group(
    [-1, 1].map(
      (side) =>
        limb(`M${side * 13} 16L${side * 20} 31`, 7, 4, BRONZE) +
        limb(`M${side * 20} -2Q${side * 34} -4 ${side * 29} -19`, 3.5, 3.5, BRONZE),
    ),
    form('M-21 -10C-32 14 -16 24 0 24C16 24 32 14 21 -10Z', BRONZE, 2.4),
    form('M-23 -10Q-14 -26 0 -26Q14 -26 23 -10Z', BRIGHT, 2.2, rule('M-6 -20h12M-6 -15h4M2 -15h4', 2)),
    ball(0, -30, 4, RED, 1.6),
    form(oval(0, 7, 11), INK, 1.6),
    at(0, 16, flame(), 0.32),
  );

const bottomlessBoat = (): string =>
  group(
    limb('M22 -32L6 22', 2.6, 2.6, STRAW),
    form('M-36 -10Q0 6 36 -10Q28 18 0 19Q-28 18 -36 -10Z', WOOD, 2.4, rule('M-28 6Q0 18 28 6', 1.4)),
    form('M-36 -10Q0 -22 36 -10Q0 8 -36 -10Z', STRAW, 2.2),
    form(oval(0, -8, 20, 5), WATER, 1.6),
    [20, 28].map((y) => line(`M${y - 50} ${y}q8 -6 15 0t15 0t15 0${y < 25 ? 't15 0' : ''}`, 3.2, WATER)),
  );

const cymbals = (): string => {
  const plate = (): string => form('M-31 0Q-14 -4 -11 -9Q0 -22 11 -9Q14 -4 31 0Q0 9 -31 0Z', BRIGHT, 2.3);
  return group(
    at(0, 9, plate(), 1, 186),
    line('M0 -19Q8 -36 22 -28', 5, RED),
    at(0, -7, plate(), 1, -12),
    glint(27, 1, 8, WHITE),
  );
};

export const VESSEL_SUBJECTS = {
  water_clock: [SLATE, waterClock],
  jade_vase: [PINE, jadeVase],
  fire_cover: [NIGHT, fireCover],
  cloth_bag: [PLUM, clothBag],
  stolen_wine: [PLUM, stolenWine],
  date_tea: [PINE, dateTea],
  quiet_flask: [RUST, quietFlask],
  furnace: [RUST, furnace],
  bottomless_boat: [NIGHT, bottomlessBoat],
  cymbals: [NIGHT, cymbals],
} satisfies Record<string, Subject>;
