import { BRIGHT, GOLD, RED, WHITE, WOOD } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { eye } from '../parts/face';
import { hinge, onNeck } from '../rig';

const MANE = '#5fa9a6';

const head = (): string =>
  group(
    form(
      'M0 -28C-20 -42 -34 -28 -50 -32Q-44 -20 -36 -17Q-48 -10 -60 -12Q-52 4 -38 6Q-46 16 -58 19Q-38 34 -16 18Z',
      MANE,
    ),
    limb('M-2 -26Q-4 -48 -22 -60', 5, 2, BRIGHT),
    limb('M-6 -42Q4 -48 4 -58', 4, 2, BRIGHT),
    form(
      'M-26 -6C-24 -34 10 -34 20 -16Q30 -4 44 2C56 10 50 30 34 30Q20 30 8 24C-12 28 -28 14 -26 -6Z',
      WHITE,
      3,
      flat(oval(44, 18, 16, 18), '#ecd0c0'),
    ),
    form('M-20 -18Q-36 -28 -32 -46Q-14 -40 -9 -24Z', WHITE, 2.4),
    form('M-8 -28Q14 -42 26 -14Q14 -20 10 -16Q4 -24 -8 -28Z', MANE, 2.2),
    eye(3, -4, 7.4, '#2f7f96'),
    line('M38 8q5 -1 5 5', 3.4),
    line('M24 20Q34 25 44 22', 2.4),
    rule('M27 -4Q18 8 17 26M18 12L-22 6', 3.4, RED),
    dot(18, 12, 3.6, BRIGHT),
    line('M46 12C66 12 48 38 60 44', 2.8, GOLD),
  );

function body(): string {
  const leg = (d: string, x: number, y: number, colour: string, turn = 0): string =>
    limb(d, 17, 8, colour) + at(x, y, form('M-7 -9L7 -9L10 1L-8 1Z', GOLD, 2.2), 1, turn);
  return group(
    hinge(
      'off',
      [-46, -74, 0.7],
      form(
        'M-44 -76C-70 -104 -88 -74 -78 -54Q-74 -42 -88 -32Q-72 -30 -66 -40Q-64 -26 -72 -16C-46 -26 -60 -56 -46 -62Z',
        MANE,
        3,
        line('M-58 -78Q-76 -74 -66 -46', 2),
      ),
    ),
    leg('M-24 -52Q-26 -28 -18 -10', -17, -2, '#ddd8cc'),
    hinge('arm', [28, -58, 0.8], leg('M28 -58Q70 -62 56 -32', 54, -25, '#ddd8cc', 20)),
    leg('M-36 -56Q-50 -30 -44 -9', -43, 0, WHITE),
    leg('M22 -52Q27 -30 24 -9', 25, 0, WHITE),
    form('M18 -126Q0 -118 -8 -104L4 -104Q-4 -94 -12 -88L14 -84Z', MANE),
    form(
      'M-52 -66C-52 -92 -20 -86 0 -86Q14 -92 16 -124L46 -116Q42 -96 46 -72C46 -46 24 -40 0 -42C-24 -38 -52 -40 -52 -66Z',
      WHITE,
      3,
      times(6, (i) => rule(`M${20 + (i % 2) * 9} ${-102 + i * 5}q4 6 8 0`, 1.4, MANE)),
    ),
    form(
      'M-28 -87Q-10 -81 8 -89L10 -54Q-8 -46 -28 -54Z',
      RED,
      2.6,
      rule('M-23 -80V-58Q-8 -52 5 -58V-80', 2, BRIGHT) + dot(-9, -68, 5, BRIGHT),
    ),
    limb('M-28 -93Q-10 -80 7 -95', 6, 6, WOOD),
    rule('M10 -76Q28 -62 45 -72', 4, RED),
    ball(32, -63, 5.5, BRIGHT, 1.8),
    at(38, -130, onNeck(head()), 0.92),
  );
}

export default { head, body, scale: 0.81 } satisfies Figure;
