import {
  at,
  ball,
  box,
  BRIGHT,
  flat,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  oval,
  rule,
  times,
  WHITE,
} from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { blush, mirrored } from '../../../figures/parts/face';
import { bushyTail, shag } from '../../../figures/parts/fur';
import {
  blossom,
  gown,
  hairpin,
  type Looks,
  offeredSleeve,
  paintedEyes,
  tuckedSleeve,
} from '../../../figures/parts/lady';
import { coin, staggered } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import type { Robe } from '../../../figures/parts/robed-body';
import { tassel } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';

const FUR = '#e88c4c';
const LOOKS: Looks = { skin: '#eef6ea', hair: '#3a2c34', iris: '#2fa078', rouge: '#e0506a', mood: 'sly' };
const ROBE: Robe = {
  cloth: '#78bc9c',
  border: '#f8ecd8',
  sash: '#e0607a',
  pattern: () => staggered(-80, -186, 6, 5, [32, 30], rule(oval(0, 0, 6) + box(-2, -2, 4, 4), 1.6, '#fbe9a0')),
};

const head = (): string =>
  group(
    ball(2, -48, 19, LOOKS.hair),
    mirrored(
      form(
        'M-38 -10Q-54 -44 -44 -74Q-18 -60 -10 -32Z',
        FUR,
        3,
        flat('M-34 -24L-39 -58L-20 -34Z', '#fbe0d4') + flat(oval(-44, -76, 14), INK, 0.8),
      ),
    ),
    form(
      'M-38 -14C-34 -46 36 -46 40 -14L54 8L42 10L46 20Q28 24 12 39Q-20 26 -42 22L-38 12L-52 8Z',
      LOOKS.skin,
      3,
      flat('M-50 -4Q-20 -34 6 -10Q28 -34 50 -4V-50H-50Z', FUR),
    ),
    at(5, 0, paintedEyes(LOOKS), 1.1),
    blush(-22, 16) + blush(32, 14),
    flat('M5 17H19Q16 24 12 25Q7 23 5 17Z', INK),
    line('M-2 25Q6 33 12 27Q18 31 24 23', 2.4),
    blossom(-8, -42, 11, '#f08aa0'),
    hairpin(8, -52, -40, '#7fd0a8'),
  );

const handMirror = (): string =>
  limb('M0 16V-24', 5, 5, GOLD) +
  ball(0, -46, 26, BRIGHT, 3) +
  ball(0, -46, 19, '#d4ecec', 1.8) +
  sparkle(5, -51, 12) +
  at(0, 16, tassel('#e0607a'));

const body = (): string =>
  group(
    [
      [-30, -96, 10],
      [-32, -62, -12],
    ].map(([x, y, turn]) => at(x, y, bushyTail(FUR, WHITE), 1.85, turn)),
    offeredSleeve(ROBE),
    gown(ROBE),
    form(shag(2, -204, 42, 13, 14, 8), WHITE, 2.6),
    hinge('prop', [94, -178], at(96, -180, handMirror(), 1, 8), ball(94, -178, 10, LOOKS.skin)),
    tuckedSleeve(ROBE),
    along(
      'off',
      times(5, (i) => coin(-8 + (i % 2) * 3, -136 + i * 13, 8)),
      ball(-10, -152, 10, LOOKS.skin),
    ),
    at(4, -248, onNeck(head()), 1.14, -6),
  );

export const jadeFacedFox: Figure = { head, body, scale: 1, portraitZoom: 0.95 };
