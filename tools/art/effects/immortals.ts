// What the skills and pairings of the epic and legendary recruits are drawn with.
import {
  at,
  ball,
  box,
  BRIGHT,
  cloud,
  dot,
  flame,
  flat,
  form,
  GOLD,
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
  WOOD,
  type Picture,
} from '../brush';
import { gourd } from '../figures/parts/props';
import { character } from '../interface/calligraphy';
import { clump } from './families';
import {
  around,
  band,
  DEEP,
  droplet,
  FIRE,
  GILT,
  ICE,
  leaf,
  LEAF,
  piece,
  SCARLET,
  swash,
  VENOM,
  WAVE,
  word,
} from './parts';

const storey = (): string =>
  form(
    box(-36, -40, 72, 40),
    SCARLET,
    2.6,
    form('M-10 0V-16Q0 -30 10 -16V0Z', GILT, 1.6) + rule('M-24 -40V0M24 -40V0', 3, GILT),
  ) +
  form('M-68 -48Q-36 -42 -22 -60H22Q36 -42 68 -48Q58 -32 40 -32H-40Q-58 -32 -68 -48Z', BRIGHT, 2.6) +
  group([-62, 62].map((x) => ball(x, -32, 4, GILT, 1.4)));

const pagoda = (): string =>
  group(
    limb('M0 -186V-232', 7, 2, BRIGHT),
    [0, -60, -112, -156].map((y, i) => at(0, y, storey(), 1.14 - i * 0.16)),
    ball(0, -208, 8, SCARLET),
  );

const edict = (): string =>
  group(
    form('M-92 -40Q0 -50 92 -40V40Q0 30 -92 40Z', GILT, 2.6, rule('M-92 -32Q0 -42 92 -32M-92 32Q0 22 92 32', 2, RED)),
    ['急', '急', '令'].map((text, i) => at((i - 1) * 52, -4, character(text, 46, i === 2 ? RED : INK))),
    [-96, 96].map((x) => limb(`M${x} -48V48`, 11, 11, SCARLET) + ball(x, -52, 6, WHITE) + ball(x, 52, 6, WHITE)),
  );

const sun = (): string =>
  around(12, (i) => form(`M-11 -50L0 ${i % 2 ? -74 : -88}L11 -50Z`, GILT, 2)) +
  ball(0, 0, 52, SCARLET, 3) +
  line('M-34 -6Q-30 -32 -4 -36', 6, WHITE, 0.6);

const feather = (): string =>
  form(
    'M-56 0Q-20 -24 22 -6L50 0L22 6Q-20 20 -56 0Z',
    '#2f8f78',
    2.2,
    flat(oval(-24, 0, 11, 7), VENOM) + line('M-52 0H48', 2.4, GILT),
  );

const moon = (): string =>
  dot(0, 0, 84, ICE, 0.45) +
  form(
    oval(0, 0, 68),
    '#fdf6d8',
    2.6,
    flat(`${oval(-2, 20, 24, 17)}${oval(22, 2, 12, 11)}`, '#c8d0dc') +
      line('M20 -4Q12 -26 4 -36', 9, '#c8d0dc') +
      line('M26 -4Q28 -24 24 -40', 9, '#c8d0dc') +
      dot(-28, 20, 7, '#c8d0dc'),
  ) +
  at(-22, 56, cloud('#dfe4f6', '#5a6494'), 0.7);

const snowflake = (): string =>
  around(6, () => rule('M0 0V-20M-6 -16L0 -11L6 -16', 5.6, DEEP)) +
  around(6, () => rule('M0 0V-20M-6 -16L0 -11L6 -16', 2.6, WHITE));

const icicle = (): string =>
  form(
    'M-20 0L-24 -96L0 -140L22 -100L20 0Z',
    ICE,
    2.6,
    flat('M0 -140L22 -100L20 0H2Z', WHITE, 0.7) + rule('M0 -140L2 0M-24 -96L1 -88L22 -100', 1.6, DEEP),
  );

const eye = (): string =>
  around(12, () => swash('M0 -48V-76', 5, GILT), 15) +
  form('M0 -62Q58 0 0 62Q-58 0 0 -62Z', WHITE, 3.2) +
  ball(0, 0, 20, BRIGHT) +
  flat(oval(0, 0, 6, 14), INK);

const HOUND = '#3e3e4c';
const hound = (): string =>
  group(
    limb('M-44 -8Q-72 -12 -78 -36', 9, 3, HOUND),
    ['M-36 4L-58 22L-82 22', 'M22 6L48 22L70 18'].map((d) => limb(d, 13, 7, HOUND)),
    form('M-52 -4C-44 -26 0 -18 28 -24C48 -10 36 18 14 16Q-14 4 -34 14Q-54 12 -52 -4Z', HOUND, 2.6),
    ['M-32 8L-46 32L-68 36', 'M16 10L36 32L58 34'].map((d) => limb(d, 13, 7, HOUND)),
    form('M30 -38L18 -62L44 -46Z', HOUND, 2.2),
    form('M26 -34C34 -54 56 -50 62 -40L86 -36L82 -26L58 -22L76 -10L70 -4C44 -4 22 -10 26 -34Z', HOUND, 2.6),
    flat('M62 -23l4 7l3 -8l4 6l3 -7Z', WHITE),
    limb('M24 -28L38 -6', 6, 6, SCARLET),
    dot(52, -37, 4, GILT) + dot(53, -37, 1.8) + ball(38, -2, 5, BRIGHT, 1.4),
  );

const willow = (): string =>
  group(
    times(7, (i) => {
      const [x, y, length] = [-96 + i * 34, -46 + (i - 3.4) ** 2 * 2.4, 3 + (i % 3)];
      return (
        rule(`M${x} ${y}v${length * 17}`, 2, '#2f5230') +
        times(length, (j) => at(x, y + 4 + j * 17, leaf(j % 2 ? LEAF : '#a5d47a'), 0.62, j % 2 ? 62 : 118))
      );
    }),
    limb('M-134 4Q-20 -92 120 -26', 8, 3, WOOD),
  );

const furnace = (): string =>
  group(
    at(0, -20, flame(FIRE), 1.05),
    [-32, 32, 0].map((x) => limb(`M${x} 30L${x * 1.3} 60`, 12, 6, GOLD)),
    [-1, 1].map((side) => limb(`M${side * 46} 0Q${side * 70} -4 ${side * 62} -36`, 8, 6, GOLD)),
    form(
      'M-46 -22H46C62 20 30 44 0 44S-62 20 -46 -22Z',
      BRIGHT,
      3,
      ball(0, 12, 15, '#7e2016') + at(0, 23, flame(FIRE), 0.36),
    ),
    limb('M-48 -22H48', 8, 8, GOLD),
  );

const trigrams = (): string =>
  band(oval(0, 0, 108), 3, GILT) +
  around(8, (i) =>
    times(3, (j) => band((i >> j) & 1 ? `M-16 ${-76 - j * 10}h32` : `M-16 ${-76 - j * 10}h10m12 0h10`, 4, GILT)),
  );

const boat = (): string =>
  group(
    limb('M0 10V-78', 4, 3, WOOD),
    form(
      'M4 -76Q52 -64 46 -8L4 -4Q16 -40 4 -76Z',
      WHITE,
      2.4,
      rule('M8 -58L40 -52M10 -40L48 -36M8 -22L48 -22', 1.6, GOLD),
    ),
    form('M-70 -8Q-20 14 76 -12Q58 34 20 34H-30Q-60 30 -70 -8Z', BRIGHT, 2.8, rule('M-60 12Q0 26 66 8', 3, RED)),
    at(-6, 42, cloud(), 0.8),
  );

export const IMMORTAL_PICTURES: Picture[] = [
  piece('pagoda', 176, 480, pagoda),
  piece('edict', 220, 126, edict),
  piece('sun', 186, 186, sun),
  piece('feather', 120, 40, feather),
  piece('moon', 184, 184, moon),
  piece('snowflake', 50, 50, snowflake),
  piece('ice', 230, 300, () => clump(icicle)),
  piece(
    'word_still',
    180,
    180,
    () => dot(0, 0, 78, '#2f6a58', 0.85) + swash('M40 -68A79 79 0 1 1 16 -77', 11, GILT) + word('定', 112, WHITE),
  ),
  piece('third_eye', 166, 166, eye),
  piece('hound', 186, 134, hound),
  piece('willow', 284, 150, willow),
  piece('rain', 90, 130, () =>
    times(3, (i) => at(i * 26 - 22, (i % 2) * 34 - 14, swash('M6 -44L-2 2', 5, ICE) + at(-4, 20, droplet(WAVE), 0.7))),
  ),
  piece('lotus_pink', 130, 130, () => at(0, 0, lotus('#f4a6a4'), 1.4)),
  piece('furnace', 150, 180, furnace),
  piece('trigrams', 226, 226, trigrams),
  piece('pill', 44, 44, () => dot(0, 0, 21, GILT, 0.45) + ball(0, 0, 13, BRIGHT) + dot(-4, -5, 3.6, WHITE)),
  piece(
    'chain',
    270,
    40,
    () =>
      times(6, (i) => band(oval(-110 + i * 44, 0, 17, 11), 5, BRIGHT)) +
      times(5, (i) => band(`M${-100 + i * 44} 0h24`, 6, GOLD)),
  ),
  piece('boat', 170, 170, boat),
  piece('gourd', 100, 130, () => at(0, -46, gourd(SCARLET), 2.3)),
];
