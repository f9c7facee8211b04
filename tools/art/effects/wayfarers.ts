// What the skills and pairings of the common and rare recruits are drawn with.
import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flat,
  form,
  glint,
  GOLD,
  group,
  INK,
  limb,
  line,
  oval,
  PAPER,
  random,
  RED,
  rule,
  SKIN,
  STEEL,
  times,
  WHITE,
  WOOD,
  type Picture,
} from '../brush';
import { character } from '../interface/calligraphy';
import { band, billows, DEEP, FIRE, GILT, IRON, LEAF, piece, SCARLET, stamp, swash } from './parts';

const axe = (): string =>
  limb('M0 78V-70', 10, 9, '#c98f52') +
  form(
    'M-16 -66H14Q38 -66 62 -88Q88 -44 62 -4Q38 -32 14 -34H-16Z',
    '#9fb0b2',
    3,
    rule('M62 -88Q88 -44 62 -4', 22, WHITE),
  );

const log = (): string =>
  form(
    'M-18 -46Q0 -54 18 -48L14 -10L20 10L16 48Q0 54 -18 46Z',
    '#e6c68a',
    2.6,
    flat('M-20 -54H-6V54H-20Z', WOOD) + line('M2 -40Q6 0 1 42', 2, WOOD) + line('M10 -36Q8 0 10 40', 1.6, WOOD),
  );

const bowl = (): string =>
  group(
    times(3, (i) => swash(`M${(i - 1) * 20} -26q-10 -9 0 -17t0 -18`, 5, WHITE)),
    limb('M10 -8L54 -40', 3, 2, RED),
    limb('M14 -4L60 -30', 3, 2, RED),
    form(
      'M-36 2Q-30 -24 0 -24Q30 -24 36 2Z',
      '#fbe9a8',
      2.2,
      times(3, (i) => line(`M${-26 + i * 14} 0q4 -18 20 -14`, 2, GOLD)),
    ),
    form('M-46 0H46Q42 30 16 36V43H-16V36Q-42 30 -46 0Z', WHITE, 2.8, rule('M-46 12H46', 6, '#35629a')),
  );

const chilli = (): string =>
  limb('M-24 -6Q-32 -8 -36 -18', 5, 3, LEAF) +
  form('M-24 -12C-6 -18 4 4 36 -8C18 22 -20 18 -28 0Z', SCARLET, 2.2, line('M-16 -7Q-4 -6 6 2', 3, WHITE));

const banner = (): string =>
  group(
    form(
      'M0 -190Q60 -204 128 -168L112 -156L122 -138L102 -130L108 -110Q50 -118 0 -96Z',
      SCARLET,
      3,
      dot(52, -150, 31, GILT),
    ),
    at(52, -150, character('王', 50, INK)),
    limb('M0 0V-196', 7, 6, '#c98f52'),
    ball(0, -200, 8, BRIGHT),
  );

const monkey = (): string =>
  group(
    limb('M-16 6C-44 8 -46 -22 -32 -22', 5, 3, '#a8682c'),
    limb('M-10 10L-28 26', 8, 6, '#a8682c'),
    limb('M0 12L16 18L12 30', 8, 6, '#a8682c'),
    form(oval(-4, 4, 17, 13), '#b8783c', 2.2),
    limb('M18 2L44 -34', 3, 3, BRIGHT),
    limb('M4 2L24 -4', 6, 6, '#a8682c'),
    ball(-8, -18, 6, SKIN, 1.8),
    ball(8, -18, 16, '#b8783c'),
    flat('M0 -20Q4 -30 11 -23Q20 -29 22 -18Q24 -5 12 -5Q0 -6 0 -20Z', SKIN),
    dot(7, -19, 2.2) + dot(17, -19, 2.2) + flat(oval(13, -10, 4, 3), RED),
  );

const shell = (): string =>
  form(
    'M-92 40C-96 -86 96 -86 92 40Q0 58 -92 40Z',
    '#7fae5e',
    3.4,
    rule(
      'M-22 -30H22L38 -2L22 24H-22L-38 -2ZM-22 -30L-36 -54M22 -30L36 -54M38 -2L84 -12M-38 -2L-84 -12M22 24L30 44M-22 24L-30 44',
      4,
      '#2f5230',
    ) +
      rule('M-92 36Q0 54 92 36', 16, '#e6c68a') +
      line('M-62 -14Q-54 -38 -34 -44', 6, WHITE, 0.7),
  );

const rod = (): string =>
  group(
    limb('M-250 0H-4', 16, 20, IRON),
    form(
      box(-64, -17, 70, 34),
      '#3c4448',
      2.8,
      times(6, (i) => dot(-52 + (i >> 1) * 23, i % 2 ? 8 : -8, 3.6, STEEL)),
    ),
    line('M-236 -3L-74 -5', 4, WHITE, 0.7),
  );

const clam = (): string =>
  group(
    form(
      'M0 30L-66 -18Q-66 -48 -40 -46Q-30 -72 0 -60Q30 -72 40 -46Q66 -48 66 -18Z',
      '#f8c4c0',
      2.6,
      rule('M0 30L-40 -46M0 30V-60M0 30L40 -46', 2, RED, 0.6),
    ),
    form(
      'M-66 14Q0 2 66 14Q50 50 0 50Q-50 50 -66 14Z',
      '#f09a9a',
      2.6,
      rule('M0 50V12M0 50L-34 12M0 50L34 12', 2, RED, 0.6),
    ),
    ball(0, -6, 27, '#f4fbff'),
    glint(14, -20, 14, '#8fd6e8'),
  );

const twister = (): string =>
  group(
    times(7, (i) => {
      const [x, y, r] = [Math.sin(i * 0.9) * 12, -12 - i * 28, 14 + i * 11];
      return swash(`M${x + r * 0.5} ${y - 14}A${r} ${8 + i * 1.6} 0 1 1 ${x - r * 0.6} ${y - 12}`, 9 + i, WHITE);
    }),
    times(26, () => dot(random(-80, 80), random(-200, -20), random(1.6, 4), '#7a5430')),
  );

const steamer = (): string =>
  group(
    times(2, (i) =>
      form(
        `M-72 ${14 - i * 34}Q0 ${30 - i * 34} 72 ${14 - i * 34}v32Q0 ${62 - i * 34} -72 ${46 - i * 34}Z`,
        '#e0b878',
        2.8,
        rule(`M-72 ${30 - i * 34}q72 16 144 0`, 2, WOOD) +
          rule(`M30 ${20 - i * 34}v34M38 ${20 - i * 34}v34`, 2.4, WOOD),
      ),
    ),
    form(
      'M-76 -20Q0 -86 76 -20Q0 -2 -76 -20Z',
      '#ecd09a',
      2.8,
      times(5, (i) => rule(`M0 -54L${(i - 2) * 30} -10`, 1.6, WOOD)),
    ),
    ball(0, -56, 8, WOOD),
  );

const abacus = (): string =>
  group(
    flat(box(-60, -34, 120, 68), PAPER),
    times(
      5,
      (i) =>
        rule(`M${(i - 2) * 22} -34v68`, 2) +
        group([-23, i % 2 ? 0 : 12, 23].map((y) => form(oval((i - 2) * 22, y, 9, 5.5), SCARLET, 1.4))),
    ),
    band(`${box(-60, -34, 120, 68)}M-60 -12h120`, 5, WOOD),
  );

const sack = (): string =>
  form(
    'M-62 54C-76 -10 -50 -44 -14 -50L-26 -72L0 -64L24 -74L14 -50C50 -44 76 -10 62 54Q40 44 22 58Q0 46 -22 58Q-40 44 -62 54Z',
    '#c4a878',
    3,
    form(box(12, -8, 28, 26), '#8a9a6a', 1.6) + line('M-30 -30Q-46 0 -40 36', 3, WOOD),
  ) + limb('M-17 -50H17', 5, 5, RED);

const carp = (): string =>
  group(
    form('M-40 0L-78 -28Q-66 0 -78 26Z', '#f8b060', 2.2),
    form('M-14 -20Q0 -44 22 -24ZM4 18L-8 38L22 20Z', '#f8b060', 2),
    form(
      'M-48 0C-10 -34 46 -34 62 0C46 30 -10 30 -48 0Z',
      FIRE,
      2.6,
      flat(oval(6, 22, 50, 13), WHITE) + times(4, (i) => line(`M${-18 + i * 14} -16q-8 12 0 24`, 2, GILT)),
    ),
    ball(42, -6, 6, WHITE, 1.6) + dot(43, -6, 2.6),
  );

const palmFan = (): string =>
  limb('M0 0V-50', 6, 5, WOOD) +
  form(
    'M0 -36C-62 -44 -56 -140 0 -146C56 -140 62 -44 0 -36Z',
    '#8fc46a',
    2.8,
    rule('M0 -36V-146', 2.6, '#2f5230') +
      times(4, (i) => rule(`M-44 ${-74 - i * 20}L0 ${-50 - i * 20}L44 ${-74 - i * 20}`, 1.6, '#2f5230')),
  );

export const WAYFARER_PICTURES: Picture[] = [
  piece('axe', 170, 190, axe),
  piece('log', 50, 116, log),
  piece('bowl', 130, 130, bowl),
  piece('chilli', 84, 50, chilli),
  piece('banner', 270, 430, banner),
  piece('monkey', 100, 84, monkey),
  piece('shell', 200, 130, shell),
  piece('stamp_later', 104, 104, () => stamp('缓', DEEP)),
  piece('rod', 530, 46, rod),
  piece('clam', 150, 140, clam),
  piece('storm_cloud', 220, 110, () =>
    billows(
      [
        [-76, 14, 22],
        [76, 14, 23],
        [-42, -6, 32],
        [44, -4, 32],
        [0, -12, 38],
        [-22, 24, 22],
        [24, 24, 22],
      ],
      '#6a5c98',
    ),
  ),
  piece('lightning', 110, 440, () =>
    form(
      'M-8 -214H34L10 -146H40L2 -78H26L-2 0L-4 -58H-30L-4 -124H-36Z',
      GILT,
      2.8,
      line('M12 -210L-10 -136H16L-10 -68H8L-1 -10', 7, WHITE),
    ),
  ),
  piece('twister', 210, 440, twister),
  piece(
    'gust',
    130,
    70,
    () => swash('M-60 14H22C58 14 56 -26 30 -24C14 -22 16 -4 30 -6', 7, WHITE) + swash('M-44 -4H2', 4, WHITE),
  ),
  piece('steamer', 166, 140, steamer),
  piece('abacus', 136, 84, abacus),
  piece('sack', 150, 160, sack),
  piece('carp', 170, 90, carp),
  piece('palm_fan', 110, 304, palmFan),
];
