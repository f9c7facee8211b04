import { BRIGHT, INK, RED, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fin } from '../../../figures/parts/beasts';
import { robed, roundelWeave } from '../../../figures/parts/dress';
import { hoodedEye, mirrored } from '../../../figures/parts/face';
import { coin } from '../../../figures/parts/patterns';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';

const MUD = '#7a7460';
const BELLY = '#e8dcb4';
const CAP = '#2c2a3c';
const ROBE: Robe = { cloth: '#8a5428', border: '#2f4a52', sash: BRIGHT, pattern: () => roundelWeave('#d8a850') };

const head = (): string =>
  group(
    mirrored(limb('M-20 -42H-46', 3, 3, CAP) + form(oval(-54, -43, 14, 8), CAP, 2)),
    form(
      'M-56 12C-54 -46 58 -46 62 12Q60 42 4 42Q-54 42 -56 12Z',
      MUD,
      3.4,
      flat('M-60 16Q4 6 66 16V46H-60Z', BELLY) +
        group([-12, 4, 18].map((x, i) => dot(x, -16 + (i % 2) * 8, 3.4, '#524c3c'))),
    ),
    hoodedEye(-27, -10, 9, MUD, '#f6e08c'),
    hoodedEye(37, -10, 9, MUD, '#f6e08c'),
    form('M-42 14Q4 2 50 14Q46 31 4 29Q-38 31 -42 14Z', '#c89a80', 2.6, line('M-42 15Q4 24 50 15', 3.6)),
    at(4, 0, mirrored(limb('M-30 6C-74 -6 -62 44 -78 62', 5, 1, CAP) + line('M-14 36q-8 10 -4 24', 3.4))),
    form('M-24 -28Q-26 -48 -16 -50Q-14 -68 4 -68Q22 -68 22 -50Q32 -48 30 -28Q4 -36 -24 -28Z', CAP, 2.8),
    coin(4, -43, 7),
  );

const abacus = (): string =>
  form(box(-30, -104, 58, 96), '#5a2c20', 3, flat(box(-23, -97, 44, 82), '#f0e0b8') + rule('M8 -98V-14', 3, WOOD)) +
  times(6, (row) => {
    const y = -90 + row * 13.6;
    return (
      rule(`M-23 ${y}h44`, 1.4) +
      group([-18, -10, row % 2 ? -2 : 3, 16].map((x) => flat(oval(x, y, 3.6, 5.6), row % 3 ? INK : RED)))
    );
  });

const body = (): string =>
  group(
    limb('M-60 -40Q-112 -24 -116 -70', 40, 16, MUD),
    at(-116, -66, fin('#5c5846'), 0.8, -6),
    robed(
      ROBE,
      MUD,
      at(2, 0, abacus(), 1, 3),
      form(box(-4, -22, 40, 50), '#3c5078', 2.6, flat(box(20, -17, 10, 30), WHITE)),
    ),
    at(-2, -240, onNeck(head()), 1.24, -3),
  );

export const siltCatfish: Figure = { head, body, scale: 0.99, portraitZoom: 0.84 };
