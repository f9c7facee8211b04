// Weapons and armour that no icon set has, drawn with the brush.
import {
  at,
  ball,
  BRIGHT,
  dot,
  flame,
  form,
  glint,
  GOLD,
  group,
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
} from '../brush';
import { spearhead, tassel, tridentHead } from '../figures/parts/weapons';

/** Drawn upright, and leant so as to fill the frame. */
const leaning = (...parts: string[]): string => at(0, 0, group(parts), 1, 42);
const ring = (d: string, width: number, colour: string): string => rule(d, width + 4.4) + rule(d, width, colour);

export const ARMS_SUBJECTS = {
  carrying_pole: () =>
    group(
      [-22, 22].map((x) =>
        at(
          x,
          x / -5,
          rule('M-9 12L0 -14L9 12', 2) + form('M-12 10H12L8 25H-8Z', '#e0b878', 2, rule('M-12 17H12', 1.6, WOOD)),
        ),
      ),
      limb('M-34 -7Q0 -26 34 -21', 5, 5, '#b87840'),
    ),
  tiger_fork: () => leaning(limb('M0 44V0', 4, 4, WOOD), at(0, 4, tridentHead(), 0.53)),
  black_tassel: () => leaning(limb('M0 46V0', 4, 4, '#585060'), at(0, -6, spearhead('#403c48'), 0.82)),
  fire_tip_spear: () =>
    leaning(limb('M0 46V0', 4, 4, RED), at(0, 0, flame('#f58a2e'), 0.7), at(0, -4, spearhead(RED, BRIGHT), 0.8)),
  crescent_spade: () =>
    leaning(
      limb('M0 26V-20', 4, 4, WOOD),
      form('M-19 -38C-21 -8 21 -8 19 -38C12 -24 -12 -24 -19 -38Z', STEEL, 2.2),
      form('M-5 20H5Q6 31 12 38Q0 44 -12 38Q-6 31 -5 20Z', STEEL, 2.2),
    ),
  coin_sword: () =>
    leaning(
      at(0, 30, tassel(), 0.45),
      limb('M0 30V14', 5, 5, RED),
      times(7, (i) => {
        const [x, y] = i < 5 ? [0, -35 + i * 12] : [i === 5 ? -13 : 13, 13];
        return ball(x, y, 8, '#f4cc68', 1.8) + at(x, y, rule('M-1 -1H1V1H-1Z', 2.6, RED));
      }),
    ),
  moon_pestle: () =>
    leaning(
      form(
        'M-11 -30C-11 -44 11 -44 11 -30Q10 -14 4 0Q10 14 11 30C11 44 -11 44 -11 30Q-10 14 -4 0Q-10 -14 -11 -30Z',
        '#dcf4e4',
        2.4,
      ),
      limb('M-4 0H4', 6, 6, RED),
    ) + form('M-14 -32A13 13 0 1 0 -8 -12A12 12 0 0 1 -14 -32Z', '#fbe9a8', 1.6),
  plantain_fan: () =>
    leaning(
      form(
        'M0 20C-32 12 -30 -34 -6 -39L0 -33L6 -39C30 -34 32 12 0 20Z',
        '#78bc5c',
        2.4,
        times(4, (i) => line(`M-24 ${-30 + i * 11}L0 ${-18 + i * 11}L24 ${-30 + i * 11}`, 1.8, JADE)),
      ),
      limb('M0 42V-26', 4.5, 1, BRIGHT),
    ),
  cold_razor: () =>
    limb('M-24 26L22 14', 9, 6, WOOD) +
    form('M24 14L6 -8L-20 -30Q-30 -24 -28 -12L-2 8L4 2Z', STEEL, 2.2) +
    ball(22, 14, 3.4, BRIGHT, 1.4) +
    glint(-8, -26, 8, WHITE),
  straw_hat: () =>
    line('M-16 10Q0 44 16 10', 3, RED) +
    form(
      'M0 -24L36 8Q0 24 -36 8Z',
      '#e8c878',
      2.4,
      times(5, (i) => rule(`M0 -24L${-26 + i * 13} 18`, 1.3, WOOD)),
    ),
  leopard_cap: () =>
    group(
      [-18, 18].map((x) => ball(x, -19, 8, '#f0b848', 2)),
      form(
        'M-27 14C-32 -32 32 -32 27 14Z',
        '#f0b848',
        2.4,
        times(7, (i) => dot(-18 + i * 6, i % 2 ? -9 : 2, 3, '#5c3820')),
      ),
      limb('M-25 17H25', 11, 11, WHITE),
    ),
  spider_veil: () =>
    form(
      'M-20 -18H20L29 24Q14 18 0 31Q-14 18 -29 24Z',
      '#dcc8f0',
      2,
      times(5, (i) => rule(`M0 -18L${-40 + i * 20} 32`, 1.3, '#68388c')) +
        times(3, (i) => rule(oval(0, -18, 14 + i * 13), 1.3, '#68388c')),
    ) +
    limb('M-23 -19Q0 -26 23 -19', 5, 5, '#7c489c') +
    ball(0, -21, 6, RED, 1.6),
  tiger_power_hat: () =>
    limb('M-33 2H33', 3, 3, BRIGHT) +
    form('M-20 24L-24 -14Q-12 -14 0 -31Q12 -14 24 -14L20 24Z', '#3c4488', 2.4, rule('M-24 20H24', 7, BRIGHT)) +
    form('M4 -17L-9 1H-1L-4 14L9 -5H1Z', '#fbe070', 1.2),
  tight_fillet: () =>
    ring('M-4 12C-44 10 -42 -18 0 -18C42 -18 44 10 4 12', 5, GOLD) +
    [-1, 1]
      .map((side) =>
        ring(`M${24 * side} 7Q${8 * side} 16 ${3 * side} 8C${side} -6 ${17 * side} -6 ${12 * side} 3`, 5, '#fbdc70'),
      )
      .join(''),
  diamond_snare: () =>
    ring(oval(0, 0, 25), 9, '#e4ecf4') + line('M-22 -10Q-16 -24 0 -25', 4, WHITE) + glint(20, -20, 13, WHITE),
  purple_bells: () =>
    ring(oval(0, -10, 24, 17), 4, '#9048a8') +
    times(3, (i) =>
      at(
        -21 + i * 21,
        i === 1 ? 19 : 10,
        ball(0, 0, 11, '#fbdc70', 2.2) + rule('M-10 -2H10M0 4V10', 2) + dot(0, 4, 2.4, INK),
      ),
    ),
};
