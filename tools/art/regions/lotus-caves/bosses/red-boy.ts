import { flame } from '../../../brush/motifs';
import { BRIGHT, GOLD, JADE, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb } from '../../../brush/strokes';
import { at, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blossom } from '../../../figures/parts/dress';
import { blush, fang, glare, humanFace, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist, paw } from '../../../figures/parts/limbs';
import { grin } from '../../../figures/parts/people';
import { polearm, spearhead } from '../../../figures/parts/weapons';
import { hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const HAIR = '#3c2028';
const FLUSHED = '#f8c8a4';
const SCARLET = '#d83428';

const head = (): string =>
  group(
    [-34, 34, 0].map((turn) => at(2, -8, at(0, -40, flame(), 0.48) + ball(0, -36, 10, HAIR), 1, turn)),
    humanFace(FLUSHED),
    form('M-33 -8C-36 -46 40 -46 37 -8Q30 -26 14 -26Q10 -16 3 -14Q-4 -18 -6 -26Q-26 -26 -33 -8Z', HAIR, 2.4),
    at(5, 2, glare(WHITE, '#e06020', '#8a2028'), 0.78),
    blush(-19, 15),
    blush(29, 14),
    at(6, 16, grin(), 0.66, -8),
    fang(15, 18, 9),
    rule(oval(-33, 22, 6), 2.6, GOLD),
  );

const fireWheel = (x: number): string =>
  at(
    x,
    -28,
    rule(oval(0, 0, 22), 11) +
      rule(oval(0, 0, 22), 6, GOLD) +
      times(4, (i) => at(0, 0, rule('M-20 0H20', 3.4), 1, i * 45)) +
      ball(0, 0, 6, BRIGHT),
  );

const body = (): string =>
  group(
    at(-84, -66, flame(), 1.9, -10),
    at(-40, -70, flame('#c83020'), 2.6, -14),
    at(62, -66, flame(), 1.3, 10),
    limb('M-30 -214C-100 -270 -130 -220 -100 -200S-120 -170 -128 -176', 10, 4, JADE),
    mirrored(limb('M-18 -126Q-42 -104 -34 -82', 30, 20, FLUSHED) + limb('M-45 -88H-24', 4, 4, BRIGHT)),
    [-36, 34].map((x) => paw(x, -64, FLUSHED, 1.15)),
    form(
      'M-104 -66H100L90 -34H-94Z',
      '#7a2a24',
      3.4,
      rule('M-104 -60H100', 4, BRIGHT) + at(0, -46, flip(character('火', 20, BRIGHT))),
    ),
    [-58, 58].map(fireWheel),
    hinge('arm', [32, -198], limb('M32 -198Q70 -164 98 -186', 24, 18, FLUSHED)),
    form(
      oval(2, -168, 44, 48),
      FLUSHED,
      3.4,
      form('M2 -218L44 -168L4 -112L-40 -168Z', SCARLET, 2.4, blossom(3, -164, 17, BRIGHT)),
    ),
    form(shag(2, -122, 46, 10, 14, 12), JADE, 2.6),
    hinge('off', [-34, -198], limb('M-34 -198Q-84 -170 -46 -146', 24, 18, FLUSHED), fist(-42, -146, FLUSHED, 13)),
    hinge(
      'prop',
      [101, -186],
      at(96, -66, polearm(208, 7, GOLD, at(0, -6, flame(), 1.1) + at(0, 0, spearhead(), 1.2)), 1, 3),
      fist(101, -186, FLUSHED, 13),
    ),
    limb('M-26 -210Q4 -186 32 -210', 5, 5, BRIGHT),
    at(2, -246, onNeck(head()), 1.32, -3),
  );

export const redBoy: Figure = { head, body, scale: 1, portraitZoom: 0.94 };
