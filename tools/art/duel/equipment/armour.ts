// Each is centred on (0, 0), and about 76 across.
import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flat,
  form,
  GOLD,
  INK,
  JADE,
  limb,
  line,
  oval,
  RED,
  rule,
  STEEL,
  times,
  WHITE,
  WOOD,
} from '../../brush';
import { mirrored } from '../../figures/parts/face';
import { yinYang } from '../../figures/parts/patterns';
import { sparkle } from '../../figures/parts/props';

const VEST = 'M-12 -32Q0 -20 12 -32L27 -27Q22 -10 28 -4L26 32Q0 38 -26 32L-28 -4Q-22 -10 -27 -27Z';
const ROBE = 'M-10 -34H10L24 -28L39 2L26 10L19 -4L26 35H-26L-19 -4L-26 10L-39 2L-24 -28Z';

const vest = (colour: string, pattern = ''): string => form(VEST, colour, 2.4, pattern);
const robe = (colour: string, collar: string, pattern = ''): string =>
  form(ROBE, colour, 2.4, pattern + rule('M-10 -34L2 -18M10 -34L-10 -4M-20 2H20', 4.4, collar));
const thatch = (y: number, half: number): string =>
  form(
    `M${-half * 0.5} ${y}H${half * 0.5}L${half} ${y + 26}${times(6, () => `l${-half / 6} -6l${-half / 6} 6`)}Z`,
    '#d0ac5c',
    2,
    times(5, (i) => rule(`M${(i - 2) * half * 0.2} ${y}L${(i - 2) * half * 0.38} ${y + 22}`, 1.2, WOOD)),
  );

export const ARMOUR = {
  straw_cape: () =>
    thatch(8, 38) + thatch(-12, 33) + thatch(-32, 27) + line('M-10 -30Q0 -20 10 -30M0 -24l-5 12', 3, RED),
  pot_lid: () =>
    vest('#7a6a58') +
    rule('M-24 -26L24 28M24 -26L-24 28', 4, '#d8c494') +
    form(oval(0, 4, 23), '#c89858', 2.4, rule('M-10 -20v48M10 -20v48', 1.4)) +
    limb('M-15 4H15', 6, 6, WOOD),
  stolen_cassock: () =>
    robe(RED, BRIGHT, rule('M-40 -16H40M-40 14H40M-40 26H40M-12 -16V36M12 -16V36M0 14V36', 1.8, BRIGHT)) +
    rule(oval(12, -18, 5), 3, WHITE) +
    sparkle(30, -28, 8),
  realgar_vest: () =>
    vest('#e89830', rule('M-30 28H30', 6, RED)) +
    limb('M-10 20C14 22 12 6 0 4S-10 -12 6 -10', 3, 5, '#5c9a58') +
    rule(oval(0, 4, 18) + 'M-12 -8L12 17', 3.4, RED),
  paper_armour: () =>
    mirrored(form('M-22 -30L-39 -14L-26 -2Z', WHITE, 2)) +
    vest(WHITE, rule('M-28 -6L0 6L28 -6M-28 8L0 20L28 8M-28 22L0 34L28 22', 1.6, '#8a7454')) +
    at(2, 0, form(box(-7, -19, 14, 38), '#f0d048', 1.6, rule('M-3 -12h6M0 -12v10l-3 4l6 4l-5 8', 1.8, RED)), 1, 14),
  crab_shell: () =>
    mirrored(
      times(3, (i) => limb(`M-22 ${i * 10 + 4}q-12 0 -14 12`, 4, 2, '#d8603c')) +
        form('M-20 -12C-44 -14 -42 -38 -28 -38L-28 -26L-18 -34Q-12 -22 -20 -12Z', '#e8784c', 2),
    ) +
    form(
      'M-27 -10Q0 -26 27 -10Q30 22 0 33Q-30 22 -27 -10Z',
      '#d8603c',
      2.4,
      rule('M-14 -4Q0 8 14 -4M0 2V30M-18 14H18', 1.6) + dot(-14, -10, 2.4, WHITE) + dot(14, -10, 2.4, WHITE),
    ),
  crane_robe: () =>
    robe(
      WHITE,
      '#33303a',
      times(7, (i) => flat(`M${-28 + i * 8} 36l4 -18l4 18Z`, INK)) +
        flat('M-40 2L-26 11L-22 2L-36 -6ZM40 2L26 11L22 2L36 -6Z', INK),
    ) +
    yinYang(0, 4, 8) +
    dot(0, -36, 4.6, RED),
  oilskin: () =>
    form(
      'M0 -38C18 -38 18 -22 15 -16Q34 4 36 32Q0 40 -36 32Q-34 4 -15 -16C-18 -22 -18 -38 0 -38Z',
      '#b8a030',
      2.4,
      line('M-16 -4Q-26 10 -26 24', 4, WHITE, 0.8) + rule('M0 -12V36', 1.8),
    ) +
    form(oval(0, -23, 9, 8), '#4c4020', 1.6) +
    [
      [26, -28],
      [-30, -22],
      [16, 8],
    ]
      .map(([x, y]) => form(`M${x} ${y}q8 12 0 14q-8 -2 0 -14Z`, '#74b4d8', 1.4))
      .join(''),
  doctors_coat: () =>
    robe(JADE, WHITE) + ball(14, 12, 6, '#e8a848', 1.8) + ball(14, 24, 9, '#e8a848', 1.8) + rule('M9 16h10', 2.4, RED),
  thorn_gown: () =>
    times(14, (i) => at(0, 2, form('M-4 -20H4L0 -41Z', WOOD, 1.4), 1, i * 25.7 + 12)) +
    at(
      0,
      0,
      robe(
        WHITE,
        BRIGHT,
        ['#d8503c', '#f0c048', '#5c9a58', '#4c84c0', '#9c68c0']
          .map((colour, i) => flat(box(-40, -35 + i * 14, 80, 15), colour))
          .join(''),
      ),
      0.86,
    ),
  stage_armour: () =>
    mirrored(
      [-38, -14]
        .map((turn) =>
          at(-4, 4, rule('M0 0V-42', 2.4) + form('M0 -43L-17 -33L0 -24Z', turn < -20 ? JADE : BRIGHT, 1.6), 1, turn),
        )
        .join(''),
    ) +
    at(
      0,
      10,
      vest(RED, rule('M-30 26H30', 8, BRIGHT) + rule('M-28 -12Q0 6 28 -12', 5, WHITE)) + ball(0, 10, 9, BRIGHT, 2),
      0.8,
    ),
  mirror_plate: () =>
    vest('#3a3478', rule('M-30 -16H30M-30 -4H30M-30 8H30M-30 20H30', 1.6, STEEL)) +
    ball(0, 4, 21, GOLD) +
    form(oval(0, 4, 15), '#d8f0f8', 1.6, rule('M-12 8L4 -10M-4 14L12 -4', 3, WHITE)) +
    sparkle(17, -12, 9),
};
