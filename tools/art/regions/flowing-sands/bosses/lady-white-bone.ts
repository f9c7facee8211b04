import { flame } from '../../../brush/motifs';
import { oval } from '../../../brush/shapes';
import { form, line } from '../../../brush/strokes';
import { at, flat, group } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { straightSword } from '../../../figures/parts/arms';
import { bone, BONE, ribcage, skull } from '../../../figures/parts/bones';
import { blossom, cloudWeave, robed, slender } from '../../../figures/parts/dress';
import { mirrored } from '../../../figures/parts/face';
import { lips, partedHair } from '../../../figures/parts/people';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';

const HAIR = '#221e2c';
const BLADE = '#d8ece8';
const GHOSTFIRE = '#6fd8c0';
const ROBE: Robe = { cloth: '#e4e0ec', border: '#3a2c54', sash: '#a82840', pattern: () => cloudWeave('#b0a4cc') };

const head = (): string =>
  group(
    [-52, 52, -26, 26, 0].map((turn) => at(3, -22, bone([0, -20], [0, Math.abs(turn) / 8 - 56], 5), 1, turn)),
    form(oval(2, -6, 48, 44), HAIR, 3),
    at(0, 2, skull('#ff5060'), 0.94),
    at(4, 0, mirrored(line('M-38 -17Q-18 -12 -5 -1', 4, '#a82840') + flat(oval(-24, 15, 6, 3), '#e0607a', 0.6))),
    lips(4, 33, '#c02040'),
    partedHair(HAIR),
    at(4, -40, skull(), 0.26),
    blossom(-36, -26, 14, '#c02040'),
  );

const body = (): string =>
  group(
    form(
      'M-30 -290C-90 -270 -70 -200 -132 -150Q-104 -150 -92 -162Q-100 -120 -126 -96Q-60 -110 -30 -190L60 -200Q70 -260 40 -286Z',
      HAIR,
      3,
    ),
    slender(robed(ROBE, BONE, at(0, 0, straightSword(BLADE), 1.22, 5), at(0, 0, straightSword(BLADE), 0.96, -118))),
    at(9, -202, ribcage(), 1.12),
    [-74, -40, 56].map((x, i) => at(x, -18, skull(), 0.44, i * 20 - 20)),
    at(-104, -236, flame(GHOSTFIRE), 0.8, -10),
    at(120, -30, flame(GHOSTFIRE), 0.7, 8),
    at(6, -248, onNeck(head()), 1.16, -4),
  );

export const ladyWhiteBone: Figure = { head, body, scale: 1, portraitZoom: 0.96 };
