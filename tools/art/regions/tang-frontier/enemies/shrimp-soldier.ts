import { BRIGHT, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye, MOUTH } from '../../../figures/parts/face';
import { boot } from '../../../figures/parts/limbs';
import { mail } from '../../../figures/parts/patterns';
import { halberdHead, polearm } from '../../../figures/parts/weapons';

const SHELL = '#e8704a';
const PALE = '#fbd9b8';
const ARMOUR = '#4f8791';

const stalkEye = (x: number, y: number, r: number): string =>
  limb(`M${x} ${y + 24}V${y}`, 7, 6, SHELL) + ball(x, y, r + 1, WHITE) + hoodedEye(x, y, r, SHELL);

const head = (): string =>
  group(
    line('M26 4C70 -30 20 -84 -56 -56', 3.4, '#a83a24'),
    line('M28 6C84 -40 10 -96 -34 -72', 3, '#a83a24'),
    stalkEye(22, -31, 9.5),
    stalkEye(-1, -36, 11),
    form(
      'M-32 22C-44 -16 -10 -26 12 -14L20 -16L24 -9L32 -11L35 -4L54 -4Q42 10 32 14Q24 36 -4 34Q-22 34 -32 22Z',
      SHELL,
      3,
      flat(oval(12, 32, 32, 17), PALE) + line('M-18 -8Q-28 8 -18 28', 2.2),
    ),
    form('M-38 6C-46 -30 -14 -36 0 -20Q-22 -16 -26 8Z', ARMOUR, 2.6, rule('M0 -20Q-22 -16 -26 8', 7, BRIGHT)),

    form('M-4 8Q14 14 32 9Q26 27 12 26Q0 24 -4 8Z', MOUTH, 2, flat('M-4 4H34V15Q14 19 -4 14Z', WHITE)),
    line('M20 3Q40 6 42 24', 4, '#7a2418'),
  );

const segment = (x: number, y: number, scale: number, turn: number): string =>
  at(
    x,
    y,
    form('M-26 -14Q0 -24 26 -14Q30 2 24 12Q0 20 -24 12Q-30 2 -26 -14Z', SHELL, 3, flat(oval(26, 0, 14, 22), PALE)),
    scale,
    turn,
  );

const pincer = (x: number, y: number, turn: number): string =>
  at(x, y, form('M-10 0C-10 -16 12 -18 20 -4L5 -2L18 6C8 16 -10 14 -10 0Z', SHELL, 2.4), 1, turn);

const body = (): string =>
  group(
    [-36, 0, 36].map((turn) => at(-52, -38, form('M0 0Q-14 -18 0 -32Q14 -18 0 0Z', '#f0935c', 2.2), 1, turn - 28)),
    limb('M-4 -36L-10 -12', 6, 5, SHELL),
    limb('M12 -44Q26 -30 20 -12', 6, 5, SHELL),
    boot(-10, 0, 0, ARMOUR, 0.8),
    boot(21, 0, 0, ARMOUR, 0.8),
    segment(-44, -34, 0.55, 125),
    segment(-29, -31, 0.7, 85),
    segment(-11, -38, 0.85, 48),
    segment(0, -56, 1, 16),
    form('M-24 -100H28Q34 -80 28 -62Q0 -54 -26 -64Q-30 -80 -24 -100Z', ARMOUR, 3, mail(-34, -94, 4, 3, '#bfe0d8')),
    ball(6, -76, 9, BRIGHT),
    limb('M26 -88Q38 -72 50 -80', 8, 7, SHELL),
    at(60, 0, polearm(160, 4, '#4a3a34', halberdHead())),
    pincer(56, -82, -10),
    limb('M-22 -88Q-46 -84 -46 -102', 8, 7, SHELL),
    pincer(-46, -106, -80),
    at(0, -124, head()),
  );

export const shrimpSoldier: Figure = { head, body, scale: 0.97, portraitZoom: 1.08 };
