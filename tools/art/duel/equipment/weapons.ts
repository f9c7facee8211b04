// Each stands upright about (0, 0), and is 104 long. The sheet tilts it.
import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  group,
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
import { bone, BONE } from '../../figures/parts/bones';
import { roundBell } from '../../figures/parts/bell';
import { blossom } from '../../figures/parts/dress';

const LEAF = '#5c9a58';
const WATER = '#74b4d8';
const BAMBOO = '#c8a256';

const staff = (colour: string, caps: string): string =>
  limb('M0 46V-46', 8, 8, colour) + limb('M0 47V33', 11, 11, caps) + limb('M0 -33V-47', 11, 11, caps);
const shaft = (colour: string): string => limb('M0 48V-24', 6, 6, colour);
const drop = (x: number, y: number): string => form(`M${x} ${y}q9 13 0 15q-9 -2 0 -15Z`, WATER, 1.5);

const rake = (handle: string, bar: string, tooth: (x: number) => string): string =>
  shaft(handle) + times(5, (i) => tooth(-22 + i * 11)) + limb('M-25 -30Q0 -38 25 -30', 8, 8, bar);
const tine =
  (colour: string) =>
  (x: number): string =>
    form(`M${x - 3.6} -32h7.2l-1 15l-2.6 7l-2.6 -7Z`, colour, 1.6);

export const WEAPONS = {
  iron_staff: () =>
    limb('M0 44V-44', 11, 11, '#4c5058') +
    [-44, 28].map((y) => form(box(-10, y - 2, 20, 20), '#8c989c', 2.2, dot(-4, y + 4, 2) + dot(4, y + 11, 2))).join(''),
  peach_staff: () =>
    group(
      limb('M-2 48Q8 10 -2 -14T2 -46', 8, 6, '#a86840'),
      form('M2 8Q18 -6 26 4Q16 16 2 8Z', LEAF, 1.8),
      form('M-16 -38C-36 -26 -28 -8 -16 -10C-2 -8 2 -28 -16 -38Z', '#f4a090', 2),
      blossom(12, -32, 9, '#f8c0cc'),
    ),
  coral_staff: () =>
    ['M0 -8Q-18 -14 -20 -32', 'M0 -18Q16 -22 17 -40', 'M0 14Q16 10 20 -4', 'M0 48Q-3 0 0 -46']
      .map((d) => limb(d, 8, 5, '#e8705c'))
      .join('') + ball(0, 30, 7, WHITE, 1.8),
  rain_staff: () =>
    group(
      form('M2 -42H34L26 -30L34 -18L2 -12Z', '#3c64a8', 2, rule('M9 -33q6 -6 11 0t-6 5', 2, WHITE)),
      staff(BAMBOO, '#3c64a8'),
      drop(20, -4),
      drop(-18, -22),
      drop(-20, 6),
    ),
  ember_staff: () =>
    group(
      at(0, -22, flame(), 0.56),
      limb('M0 46V-30', 8, 8, '#3c3438'),
      limb('M0 47V32', 10, 10, '#f08030'),
      limb('M0 -16V-32', 10, 10, '#f08030'),
      dot(-16, -14, 2.6, '#e2572b'),
      dot(15, 26, 2.6, '#e2572b'),
    ),
  twin_staff: () => at(-9, 0, staff(RED, BRIGHT), 0.94) + at(9, 0, staff('#34303c', STEEL), 0.94),

  farm_rake: () =>
    rake(WOOD, '#a87848', tine('#c8a064')) + line('M-26 -8l14 -10M8 -6l18 -12M-8 -40l18 -6', 3, '#d8b048'),
  rib_rake: () =>
    bone([0, 44], [0, -26], 7) +
    times(4, (i) => limb(`M${-21 + i * 14} -32q${i < 2 ? -9 : 9} 12 0 26`, 5, 2.5, BONE)) +
    bone([-24, -33], [24, -33], 7),
  weed_rake: () =>
    rake('#3f7d67', '#93a3a8', tine(STEEL)) +
    [-18, 4, 20].map((x) => limb(`M${x} -36q-9 14 0 24t-2 22`, 4, 2, LEAF)).join(''),
  cart_rake: () =>
    group(
      limb('M0 48V-20', 9, 9, '#5a3a24'),
      times(7, (i) => at(0, -22, form('M-4 -18H4L0 -31Z', STEEL, 1.6), 1, -90 + i * 30)),
      times(4, (i) => at(0, -22, rule('M-17 0H17', 3.4, WOOD), 1, i * 45)),
      rule(oval(0, -22, 18), 9),
      rule(oval(0, -22, 18), 5, '#c89858'),
      ball(0, -22, 5, STEEL, 1.6),
    ),
  clapper_rake: () =>
    shaft('#6a4a9c') +
    [-19, 19].map((x) => at(x, -14, roundBell('#a078d0'), 0.42)).join('') +
    limb('M-26 -32Q0 -42 26 -32', 8, 8, BRIGHT) +
    ball(0, -44, 5, RED, 1.6),
  prop_rake: () =>
    shaft(WHITE) +
    rule('M-3 36l6 -5M-3 22l6 -5M-3 8l6 -5M-3 -6l6 -5', 4, RED) +
    times(5, (i) =>
      at(-22 + i * 11, -32, form('M-5 0H5L0 22Z', [BRIGHT, '#f8b8b0', WATER][i % 3], 1.6), 1, (i % 2) * 22 - 8),
    ) +
    form(box(-28, -42, 56, 12), RED, 2) +
    blossom(0, -38, 9, BRIGHT),

  ladle_spade: () =>
    shaft(BAMBOO) +
    form('M-5 -10C-30 -18 -26 -50 0 -50S30 -18 5 -10Z', '#d8a850', 2.4) +
    form(oval(0, -32, 14, 12), WATER, 1.8, line('M-8 -34q6 -5 12 0', 2.4, WHITE)),
  grave_spade: () =>
    shaft('#4a3a34') +
    form(
      'M-15 -12H15L20 -40Q0 -58 -20 -40Z',
      '#a8b4b4',
      2.4,
      flat(oval(0, -48, 24, 10), '#6a5038') + rule('M0 -14V-34', 2),
    ) +
    form('M3 -6L22 2L18 26L10 8Z', WHITE, 1.6) +
    limb('M-9 46H9', 5, 5, '#4a3a34'),
  oar_spade: () =>
    shaft('#a87848') +
    form(
      'M-4 0Q-15 -12 -14 -48Q0 -54 14 -48Q15 -12 4 0Z',
      '#c89858',
      2.4,
      rule('M-16 -38q8 -7 16 0t16 0M-16 -28q8 -7 16 0t16 0', 3.4, '#3c64a8'),
    ) +
    drop(24, -24),
  gutter_spade: () =>
    shaft('#4d6470') +
    form('M-13 -8L-19 -46Q0 -34 19 -46L13 -8Z', '#6c8894', 2.4, flat('M-5 -8L-8 -42H8L5 -8Z', WATER)) +
    ball(0, -6, 11, '#8ca4ac', 2) +
    blossom(0, -6, 6, '#dce8ec'),
  pestle_spade: () =>
    form('M-4 34V-4C-20 -24 -18 -50 0 -50S20 -24 4 -4V34C12 40 10 50 0 50S-12 40 -4 34Z', '#8cc4a4', 2.4) +
    limb('M-7 2H7', 6, 6, RED) +
    ball(20, 8, 6, BRIGHT, 1.6) +
    ball(-18, 16, 5, RED, 1.6),
  luggage_pole: () =>
    group(
      limb('M3 50Q-8 0 3 -50', 7, 7, BAMBOO),
      [-30, 26].map(
        (y, i) =>
          rule(`M-2 ${y}h14`, 2.4) +
          form(oval(20, y + 2, 12, 13), [RED, '#3c5088'][i], 2, rule(`M20 ${y - 12}v28M8 ${y + 2}h24`, 2, BRIGHT)),
      ),
    ),
};
