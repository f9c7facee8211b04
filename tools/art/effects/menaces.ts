// What a boss that mends, winds up, hampers or kills is seen to do.
import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  form,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  stretched,
  times,
  WHITE,
  WOOD,
  type Picture,
} from '../brush';
import { pennant } from '../figures/parts/props';
import { character } from '../interface/calligraphy';
import { around, band, billows, droplet, GILT, IRON, leaf, piece, SCARLET, stamp, swash, VENOM } from './parts';

const sprout = (): string =>
  limb('M0 0Q-10 -30 2 -56', 7, 4, '#3f8d57') +
  at(2, -54, leaf('#a5d47a'), 1, -30) +
  at(0, -44, leaf(), 0.9, -160) +
  ball(2, -64, 7, '#f4a6a4', 1.6);

const bat = (): string =>
  group(
    [1, -1].map((side) =>
      stretched(side, 1, form('M4 -4Q24 -30 50 -12Q38 -8 38 6Q26 -2 22 12Q12 4 4 12Z', '#8a2438', 2)),
    ),
    form('M-10 -20L-4 -12H4L10 -20C16 22 -16 22 -10 -20Z', '#4a2030', 2),
    dot(-4, -4, 2.2, GILT) + dot(4, -4, 2.2, GILT),
  );

const maw = (): string =>
  dot(0, 0, 52, '#2a1838') + around(5, () => swash('M4 0C20 -26 56 -22 68 16', 11, VENOM)) + dot(0, 0, 13);

const talisman = (paper: string, text: string, ink: string): string =>
  form('M-19 -38H19V38L0 30L-19 38Z', paper, 2.2, rule('M-11 -31H11M-8 14L8 18L-6 24', 2.2, ink)) +
  at(0, -8, character(text, 34, ink));

const web = (): string => {
  const threads = (width: number, colour: string): string =>
    around(
      8,
      () =>
        rule('M0 0H76', width, colour) +
        times(3, (i) => at(0, 0, rule('M22 0Q17 7 15.6 15.6', width / (i + 1), colour), i + 1)),
      10,
    );
  return threads(4.6, INK) + threads(2.4, WHITE);
};

const rope = (): string =>
  times(3, (i) => {
    const coil = `M-46 ${i * 15 - 18}Q0 ${i * 15 - 2} 46 ${i * 15 - 22}`;
    return (
      limb(coil, 8, 8, '#d8a850') +
      times(6, (j) => rule(`M${j * 14 - 36} ${i * 15 - 17 + (j === 0 || j === 5 ? -2 : 2)}l4 7`, 1.4, WOOD))
    );
  }) +
  limb('M40 0Q60 14 52 34', 6, 4, '#d8a850') +
  ball(38, -2, 8, '#d8a850');

const weight = (): string =>
  band(oval(0, -62, 17, 15), 8, IRON) +
  form('M-46 -50H46L68 40H-68Z', IRON, 3.4, line('M-38 -40L-54 28', 6, WHITE, 0.5)) +
  at(0, -4, character('重', 66, WHITE));

const fang = (): string =>
  form('M-58 0Q0 -56 58 0Q0 -22 -58 0Z', '#a82838', 2.6) +
  times(5, (i) => at((i - 2) * 20, -13 + (i - 2) ** 2 * 2.4, form(`M-9 0L0 ${i % 4 ? 18 : 28}L9 0Z`, WHITE, 1.8)));

const fist = (): string =>
  group(
    form('M-30 -40H60V40H-30Z', '#7e2016', 3),
    times(4, (i) =>
      form(`M-8 ${i * 24 - 48}H-48C-68 ${i * 24 - 48} -68 ${i * 24 - 24} -48 ${i * 24 - 24}H-8Z`, SCARLET, 2.8),
    ),
    form('M34 -44C10 -56 -22 -44 -22 4C-20 18 2 18 4 2Q8 -14 34 -10Z', SCARLET, 2.8),
    limb('M58 -38V38', 14, 14, BRIGHT),
  );

export const MENACE_PICTURES: Picture[] = [
  piece('sprout', 90, 170, sprout),
  piece('bat', 108, 56, bat),
  piece('blood', 32, 42, () => droplet('#c82838')),
  piece('maw', 150, 150, maw),
  piece('spell', 46, 84, () => talisman(GILT, '法', RED)),
  piece('curse', 46, 84, () => talisman('#3a2848', '咒', '#e8b8ff')),
  piece('stamp_shut', 104, 104, () => stamp('封', SCARLET)),
  piece('bead', 44, 44, () => ball(0, 0, 17, WHITE) + line('M-10 -2Q-9 -10 -1 -11', 3, WHITE)),
  piece('pip', 34, 34, () => form(box(-12, -12, 24, 24), WHITE, 2.4)),
  piece('fist', 150, 116, () => stretched(-1, 1, fist())),
  piece('web', 166, 166, web),
  piece('rope', 130, 84, rope),
  piece('weight', 150, 176, weight),
  piece('fumes', 170, 110, () =>
    billows(
      [
        [-54, 22, 20],
        [-20, 18, 27],
        [20, 22, 24],
        [54, 24, 18],
        [-62, -14, 9],
        [58, -18, 11],
        [66, -42, 6],
      ],
      '#a8c050',
    ),
  ),
  piece('fang', 126, 70, fang),
  piece('chopsticks', 190, 190, () => limb('M-4 0L-84 -64', 3, 7, SCARLET) + limb('M6 -6L-58 -86', 3, 7, SCARLET)),
  piece('pennant', 130, 150, () =>
    at(24, -62, stretched(1.3, 1.3, pennant('#2a2830', SCARLET)) + limb('M0 0V126', 5, 5, WOOD)),
  ),
];
