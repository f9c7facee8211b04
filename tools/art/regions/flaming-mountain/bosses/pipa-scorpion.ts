import { at, ball, BRIGHT, form, group, limb, line, rule, times, WOOD } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { mirrored } from '../../../figures/parts/face';
import { gown, ladyFace, type Looks, offeredSleeve, tuckedSleeve } from '../../../figures/parts/lady';
import { staggered } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import type { Robe } from '../../../figures/parts/robed-body';
import { segments, sting } from '../../../figures/parts/sting';
import { hinge, onNeck } from '../../../figures/rig';

const SHELL = '#6a3a84';
const LOOKS: Looks = { skin: '#f8e0cc', hair: '#2c2238', iris: '#b8d03c', rouge: '#9a4ab0', mood: 'sly' };
const ROBE: Robe = {
  cloth: '#43285c',
  border: '#c8589a',
  sash: BRIGHT,
  pattern: () => staggered(-80, -190, 7, 6, [26, 26], sparkle(0, 0, 5, BRIGHT)),
};

const head = (): string =>
  group(
    mirrored(
      form(
        'M-6 -40C-44 -36 -56 -70 -30 -84Q-36 -68 -26 -62Q-24 -74 -12 -78Q-14 -60 0 -54Z',
        LOOKS.hair,
        2.6,
        line('M-38 -56Q-34 -48 -24 -46', 3, SHELL),
      ),
    ),
    ladyFace(LOOKS),
    limb('M-24 -40Q2 -54 28 -40', 4, 4, BRIGHT),
    form('M4 -54L12 -40L5 -24L-3 -40Z', '#9ad04a', 2),
  );

const pipa = (): string =>
  group(
    form(
      'M-5 -96H5Q6 -52 22 -30C46 2 34 34 0 34S-46 2 -22 -30Q-6 -52 -5 -96Z',
      '#e8b868',
      3.2,
      times(6, (i) => rule(`M-9 ${-80 + i * 9}h18`, 2, WOOD)) + mirrored(line('M-16 -14q-9 7 0 14', 3.6)),
    ),
    rule('M-3 -96L-6 16M0 -96V16M3 -96L6 16', 0.9),
    limb('M-11 17H11', 3, 3, WOOD),
    rule('M-15 -104L15 -100M-15 -95L15 -109', 3.4),
    form('M-6 -94V-116Q0 -128 8 -118L6 -94Z', SHELL, 2.2),
  );

const body = (): string =>
  group(
    segments(
      [
        [-58, -50],
        [-86, -74],
        [-104, -106],
        [-113, -140],
        [-116, -174],
        [-116, -206],
        [-117, -236],
        [-117, -264],
        [-115, -290],
      ],
      26,
      16,
      SHELL,
    ),
    at(-106, -318, sting('#c8589a'), 1.1, -8),
    offeredSleeve(ROBE),
    gown(ROBE),
    hinge('prop', [86, -186, 0.3], at(30, -128, pipa(), 1.1, 42), ball(86, -186, 10, LOOKS.skin)),
    tuckedSleeve(ROBE),
    hinge('off', [-16, -148], limb('M-16 -148L8 -136', 12, 10, LOOKS.skin) + ball(12, -134, 10, LOOKS.skin)),
    at(4, -244, onNeck(head()), 1.12, 5),
  );

export const pipaScorpion: Figure = { head, body, scale: 0.99 };
