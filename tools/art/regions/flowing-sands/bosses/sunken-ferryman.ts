import { INK, RED, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { skull, SOCKET } from '../../../figures/parts/bones';
import { eye, hoodedEye, humanFace, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { weaponArm } from '../../../figures/parts/warlord-body';
import { onNeck } from '../../../figures/rig';

const DROWNED = '#8fb8ac';
const STRAW = '#a08a4c';
const WEED = '#3f7a4c';
const HULL = '#5a4030';

const head = (): string =>
  group(
    form(shag(0, 12, 38, 30, 11, 12), '#2c3a3c', 2.6),
    humanFace(DROWNED, flat(oval(-9, 4, 14, 14) + oval(23, 4, 12, 14), '#3c5868', 0.5)),
    [-9, 23].map((x) => hoodedEye(x, 0, 9, '#5f8884', '#f2ec9c')),
    form('M-8 28Q8 16 24 26Q8 32 -8 28Z', SOCKET, 2, flat(box(2, 18, 5, 9), WHITE)),
    [-2, 8, 18].map((x, i) => limb(`M${x} 34q-7 10 0 18t-2 ${10 + (i % 2) * 12}`, 7, 2, WEED)),
    form(
      'M-70 -8Q-28 -30 2 -62Q32 -30 74 -10Q0 -24 -70 -8Z',
      STRAW,
      3,
      times(9, (i) => rule(`M2 -62L${i * 16 - 62} -8`, 1.2, HULL)),
    ),
    limb('M-36 -30q-14 14 -10 26t-6 26', 7, 2, WEED),
    limb('M50 -22q6 10 2 26', 6, 2, WEED),
    form('M18 -50l4 8l9 -1l-5 8l5 8l-10 -2l-6 7l-1 -10l-8 -4l9 -4Z', '#e07850', 1.8),
  );

const thatch = (y: number, rx: number): string =>
  form(
    shag(-4, y, rx, 40, 20, 16),
    STRAW,
    3,
    times(16, (i) => line(`M${i * 8 - 64} ${y - 6}l${i * 1.6 - 12} 46`, 1.8, HULL)),
  );

const oar = (): string =>
  limb('M0 150V-70', 8, 8, WOOD) +
  form(
    'M-6 -60Q-22 -80 -20 -164L-6 -168L0 -154L6 -168L20 -164Q22 -80 6 -60Z',
    '#a87c50',
    3,
    rule('M0 -66V-150', 1.6) + rule('M-22 -128H22', 8, RED),
  );

const body = (): string =>
  group(
    mirrored(limb('M-26 -90L-34 -36', 22, 16, DROWNED)),
    thatch(-124, 74),
    weaponArm(DROWNED, at(110, -162, oar(), 1, 2)),
    thatch(-184, 72),
    // The nine pilgrims who came before.
    times(7, (i) => at(4 + (i - 3) * 22, -146 - (i - 3) ** 2 * 5, skull(), 0.3, (3 - i) * 9)),
    form(
      'M-138 -76Q-90 -46 0 -48Q90 -46 138 -72Q122 -2 70 -2H-70Q-122 -2 -138 -76Z',
      HULL,
      4,
      rule('M-138 -72Q-90 -42 0 -44Q90 -42 138 -68', 9, '#a87c50') +
        rule('M-124 -40Q0 -6 124 -38', 1.8) +
        flat('M-50 -34l14 6l10 -6l4 14l-12 10l-16 -6Z', INK),
    ),
    eye(92, -34, 9),
    limb('M-38 -22Q-62 -26 -72 -4', 8, 12, '#8fd0dc'),
    at(6, -250, onNeck(head()), 1.2, 4),
  );

export const sunkenFerryman: Figure = { head, body, scale: 1, portraitZoom: 0.92 };
