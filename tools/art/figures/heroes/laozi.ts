import { BRIGHT, JADE, RED, SKIN, WHITE, WOOD } from '../../brush/palette';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, flip, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { hoodedEye } from '../parts/face';
import { hangingBrows, moustache } from '../parts/features';
import { shag } from '../parts/fur';
import { type Gown, offeringSleeve, shoes, skirts } from '../parts/gown';
import { yinYang } from '../parts/patterns';
import { gourd } from '../parts/props';
import { hinge, onNeck } from '../rig';

const ROBES: Gown = { cloth: '#5c3c8c', border: BRIGHT, sash: WHITE };
const LEAF = '#5f9e4e';

const head = (): string =>
  group(
    ball(0, -54, 8, WHITE),
    limb('M-16 -55H18', 1.6, 1.6, JADE),
    form(shag(1, 6, 37, 22, 10, 8), WHITE, 2.2),
    // Most of him is forehead.
    form(
      'M-30 0C-46 -66 50 -66 35 0C38 22 24 34 5 34C-16 34 -31 22 -30 0Z',
      SKIN,
      3,
      times(3, (i) => line(`M-10 ${-33 + i * 6}q16 -6 32 0`, 1.6, WOOD)),
    ),
    hoodedEye(-7, 4, 6.4, '#e8bc94'),
    hoodedEye(22, 4, 5.8, '#e8bc94'),
    hangingBrows(),
    form(
      shag(7, 39, 24, 15, 9, 9),
      WHITE,
      2.2,
      times(3, (i) => line(`M${-4 + i * 11} 36v18`, 1.5, '#9a9488')),
    ),
    moustache(WHITE),
    ball(8, 11, 5.6, '#ee9c84', 1.8),
  );

const plantainFan = (): string =>
  limb('M0 10V-24', 3, 3, WOOD) +
  form(
    'M0 -20C-34 -26 -20 -52 -22 -66C-24 -96 24 -96 22 -66C20 -52 34 -26 0 -20Z',
    LEAF,
    2.4,
    rule('M0 -20V-86', 2, BRIGHT) +
      times(4, (i) => rule(`M-22 ${-42 - i * 12}L0 ${-28 - i * 12}L22 ${-42 - i * 12}`, 1.2, '#2c5a34')),
  );

const elixirGourd = (): string =>
  at(6, -56, gourd('#d8582e'), 1.15) +
  group(
    [
      [4, -72],
      [15, -84],
      [3, -95],
    ].map(([x, y]) => ball(x, y, 4.4, BRIGHT, 1.5)),
  );

const body = (): string =>
  group(
    shoes(RED),
    skirts(ROBES),
    yinYang(-16, -28, 11),
    rule('M23 -36h11M23 -31h4m3 0h4M23 -26h11', 2, BRIGHT),
    offeringSleeve(ROBES, SKIN, elixirGourd()),
    at(2, 0, hinge('off', [-22, -88, 0.6], flip(offeringSleeve(ROBES, SKIN, at(0, 0, plantainFan(), 0.95, 6))))),
    at(3, -126, onNeck(head())),
  );

export default { head, body, scale: 0.86 } satisfies Figure;
