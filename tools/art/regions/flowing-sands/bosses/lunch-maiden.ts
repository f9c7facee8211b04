import { SKIN, WHITE, WOOD } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { BONE, SOCKET } from '../../../figures/parts/bones';
import { blossom, blossomWeave, robed, slender } from '../../../figures/parts/dress';
import { blush, eye, hoodedEye } from '../../../figures/parts/face';
import { mail, staggered } from '../../../figures/parts/patterns';
import { ladyFace, lips, partedHair } from '../../../figures/parts/people';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';

const HAIR = '#2c2834';
const SCARF = '#34548c';
const TOAD = '#7c9a44';
const ROBE: Robe = { cloth: '#e8908c', border: '#4c8458', sash: WHITE, pattern: () => blossomWeave('#fbe4dc') };

const head = (): string =>
  group(
    form('M-30 -30L-66 -48L-58 -26L-70 -8Z', SCARF, 2.4),
    times(6, (i) => ball(-34 - (i % 2) * 4, 14 + i * 11, 10 - i * 0.7, HAIR, 2)),
    // The disguise has slipped on one side.
    ladyFace(
      SKIN,
      form(
        'M14 -40L8 -14L15 -4L8 10L20 18L16 44H50V-40Z',
        BONE,
        1.6,
        flat(oval(25, 0, 9, 10), SOCKET) + dot(26, 0, 3.4, '#7fe0c8') + rule('M18 25h14M22 20v10M27 19v9', 1.4),
      ),
    ),
    partedHair(HAIR),
    eye(-11, 1, 8.4),
    line('M-22 -14Q-12 -20 -2 -14', 2.4),
    blush(-18, 16),
    lips(4, 26),
    form(
      'M-42 -14C-46 -72 48 -72 44 -20Q4 -52 -42 -14Z',
      SCARF,
      2.8,
      staggered(-40, -54, 6, 3, [16, 12], dot(0, 0, 2.4, WHITE)),
    ),
    blossom(-34, -20, 11, WHITE),
  );

const basket = (): string =>
  group(
    rule('M-30 66Q-28 0 0 0Q28 0 30 66', 8) + rule('M-30 66Q-28 0 0 0Q28 0 30 66', 4, '#c8a256'),
    form(oval(4, 58, 22, 15), TOAD, 2.4, line('M-10 56Q6 64 22 55', 2)),
    [-5, 14].map((x) => hoodedEye(x, 44, 6.4, TOAD, '#f6e08c')),
    form('M-36 64H36Q34 108 0 108Q-34 108 -36 64Z', '#c8a256', 3, mail(-40, 68, 5, 4, WOOD)),
    limb('M-22 62q-10 4 -6 14t-4 14', 5, 4, WHITE),
  );

const riceJar = (): string =>
  group(
    [8, 22, 34].map((x, i) => limb(`M${x} -22q${i * 5 - 8} -8 0 -14t4 -12`, 5, 4, WHITE)),
    form('M2 -24H40L36 -16C62 0 46 30 21 30C-4 30 -20 0 6 -16Z', '#5f9a84', 2.8, rule('M-6 0Q21 10 50 0', 3, WHITE)),
  );

const body = (): string =>
  group(at(0, 0, slender(robed(ROBE, SKIN, basket(), riceJar())), 0.97), at(6, -246, onNeck(head()), 1.32, 7));

export const lunchMaiden: Figure = { head, body, scale: 1 };
