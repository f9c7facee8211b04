// Each element has a hit, a mote, a bolt that flies to the right, and a surge that rises from the ground.
import {
  at,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  group,
  line,
  random,
  RED,
  rule,
  star,
  STEEL,
  stretched,
  times,
  WHITE,
  type Picture,
} from '../brush';
import {
  around,
  billows,
  CLAY,
  DEEP,
  droplet,
  FIRE,
  GILT,
  leaf,
  LEAF,
  piece,
  rock,
  specks,
  starburst,
  swash,
  WAVE,
} from './parts';

const sword = (): string =>
  form('M-9 0V-128L0 -152L9 -128V0Z', STEEL, 2.4, flat('M0 0V-152L9 -128V0Z', WHITE) + rule('M0 0V-140', 1.2));

const bamboo = (height: number): string =>
  group(
    form(
      `M-11 0V${20 - height}L11 ${-height}V0Z`,
      LEAF,
      2.4,
      times(4, (i) => rule(`M-11 ${-26 - i * 34}q11 5 22 0`, 2.6, '#2f5230')),
    ),
    at(8, -height * 0.55, leaf('#a5d47a'), 0.9, -35),
    at(-8, -height * 0.35, leaf('#a5d47a'), 0.8, -150),
  );

const spike = (): string =>
  form('M-30 0L-20 -62L-10 -70L2 -140L18 -84L24 -78L32 0Z', CLAY, 3, line('M2 -136L-2 -70L8 -40L4 0', 2.4));

/** Side by side, leaning outwards, the tallest in the middle and in front. */
export const clump = (draw: () => string): string =>
  group([-2, 2, -1, 1, 0].map((i) => at(i * 32, 0, draw(), 1 - Math.abs(i) * 0.19, i * 11)));

const spout = (): string =>
  group(
    [-1, 1].map((side) => swash(`M${side * 30} 0Q${side * 50} -90 ${side * 100} -58`, 20, WAVE)),
    form(
      'M-58 0Q-18 -40 -30 -128H30Q18 -40 58 0Q0 14 -58 0Z',
      WAVE,
      2.8,
      line('M-24 0Q-4 -50 -12 -120', 5, DEEP) + line('M22 0Q6 -50 12 -120', 6, WHITE),
    ),
    billows(
      [
        [-32, -122, 18],
        [32, -122, 18],
        [0, -136, 25],
      ],
      WHITE,
    ),
  );

const trails = (colour: string): string =>
  times(3, (i) => swash(`M-8 ${(i - 1) * 13}H${i === 1 ? -86 : -62}`, 5, colour));

export const FAMILY_PICTURES: Picture[] = [
  piece('metal_hit', 170, 170, () =>
    group(
      starburst(8, 54, GILT),
      [38, -52].map((turn) => at(0, 0, swash('M-78 0H78', 8, WHITE), 1, turn)),
      specks(9, 50, 78, BRIGHT),
    ),
  ),
  piece('metal_mote', 44, 44, () =>
    form(
      star(4, 6, () => 19),
      GILT,
      1.6,
      dot(0, 0, 4, WHITE),
    ),
  ),
  piece(
    'metal_bolt',
    180,
    110,
    () =>
      trails(GILT) +
      form(
        'M-22 -46C44 -32 44 32 -22 46C12 22 12 -22 -22 -46Z',
        WHITE,
        2.4,
        line('M-22 -46C16 -22 16 22 -22 46', 12, BRIGHT),
      ),
  ),
  piece('metal_surge', 230, 330, () => clump(sword)),

  piece('wood_hit', 170, 170, () =>
    group(
      starburst(7, 40, '#c6e89a'),
      around(7, (i) => at(random(26, 38), 0, leaf(i % 2 ? LEAF : '#3f8d57'), random(0.8, 1.1), random(-24, 24))),
      specks(8, 56, 78, '#3f8d57'),
    ),
  ),
  piece('wood_mote', 48, 32, () => at(-20, 0, leaf())),
  piece('wood_bolt', 180, 90, () =>
    group(
      trails('#a5d47a'),
      [-150, 150].map((turn) => at(-4, 0, leaf('#3f8d57'), 1, turn)),
      at(-22, 0, leaf(), 1.7),
    ),
  ),
  piece('wood_surge', 250, 340, () => clump(() => bamboo(160))),

  piece('water_hit', 170, 170, () =>
    group(
      around(7, () => swash(`M6 0Q30 -16 ${random(46, 58)} -4`, 15, WAVE)),
      around(7, () => at(random(62, 72), 0, droplet('#a8e2ee'), random(0.45, 0.65), -90), 20),
      dot(0, 0, 15, WHITE),
    ),
  ),
  piece('water_mote', 32, 42, () => droplet('#8fd6e8')),
  piece('water_bolt', 180, 70, () =>
    form(
      'M-84 -8Q-50 8 -24 -14C0 -36 30 -20 28 2C26 26 -4 30 -26 16Q-56 18 -84 -8Z',
      WAVE,
      2.4,
      line('M-50 6Q-20 10 -8 -8C4 -20 20 -6 10 6Q2 10 0 2', 6, WHITE),
    ),
  ),
  piece('water_surge', 230, 340, spout),

  piece(
    'fire_hit',
    170,
    170,
    () => around(7, () => at(0, -16, flame(FIRE), random(0.7, 1))) + starburst(8, 36, GILT) + specks(10, 60, 80, RED),
  ),
  piece('fire_mote', 44, 56, () => at(0, 24, flame(FIRE), 0.76)),
  piece('fire_bolt', 180, 80, () => at(26, 0, flame(FIRE), 1.5, -90) + dot(6, 0, 10, WHITE, 0.9)),
  piece('fire_surge', 240, 330, () => clump(() => stretched(1.6, 2.5, flame(FIRE)))),

  piece('earth_hit', 170, 170, () =>
    group(
      starburst(11, 56, '#e6c68a', '#fbf0d0'),
      around(6, () => at(random(46, 64), 0, rock(), random(0.45, 0.8), random(0, 90)), 25),
      specks(12, 44, 80, '#6e4a2a'),
    ),
  ),
  piece('earth_mote', 44, 42, () => rock()),
  piece('earth_bolt', 180, 70, () => trails('#e6c68a') + at(4, 0, rock(), 1.45)),
  piece('earth_surge', 230, 310, () => clump(spike)),
];
