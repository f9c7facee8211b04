import {
  at,
  box,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  GOLD,
  group,
  INK,
  JADE,
  limb,
  line,
  oval,
  PAPER,
  RED,
  rule,
  times,
  WHITE,
} from '../../brush';
import type { Figure } from '../../figures/figure';
import { robed, roundelWeave } from '../../figures/parts/dress';
import { hoodedEye, humanFace, mirrored } from '../../figures/parts/face';
import { longBeard, sternBrows } from '../../figures/parts/features';
import { type Robe } from '../../figures/parts/robed-body';
import { onNeck } from '../../figures/rig';

const FACE = '#a8c0b8';
const HAT = '#34303c';
const ROBE: Robe = { cloth: '#a02c28', border: HAT, sash: JADE, pattern: () => roundelWeave(GOLD) };

const head = (): string =>
  group(
    at(
      2,
      0,
      mirrored(form('M-26 -34Q-60 -52 -80 -40Q-84 -22 -60 -24Z', HAT, 2.4, line('M-36 -34Q-58 -42 -72 -35', 2, GOLD))),
    ),
    form('M-20 -40C-24 -80 28 -80 24 -40Z', HAT, 2.6),
    humanFace(FACE),
    form(
      'M-35 -14C-38 -58 42 -58 39 -14Q2 -24 -35 -14Z',
      HAT,
      2.6,
      rule('M-35 -21Q2 -31 39 -21', 3, GOLD) + dot(4, -36, 5, JADE),
    ),
    longBeard('#4a4048', 34),
    hoodedEye(-9, 3, 8, '#6a8890') + hoodedEye(22, 3, 7.5, '#6a8890'),
    rule(oval(-9, 4, 12) + oval(22, 4, 11.5) + 'M3 3H10', 2, GOLD),
    sternBrows(6),
  );

const writingBrush = (): string =>
  limb('M0 60V-90', 9, 10, BRIGHT) +
  form('M-9 -92C-28 -116 -4 -134 4 -166C12 -136 28 -114 9 -92Z', WHITE, 2.8, flat(box(-30, -170, 60, 50), RED)) +
  limb('M-9 -90H9', 8, 8, HAT);

/** The page for monkeys, with every name struck out. */
const ledger = (): string =>
  at(
    -14,
    -6,
    form('M-54 -38H54V36H-54Z', '#2c3450', 3) +
      mirrored(
        form(
          'M0 -34Q-24 -44 -48 -36V28Q-24 22 0 32Z',
          PAPER,
          2,
          times(3, (i) => rule(`M${i * 12 - 38} -26V16`, 3, INK, 0.7)),
        ),
      ) +
      line('M-44 -24L-8 -8L-42 2L-6 16', 7) +
      line('M8 -22L42 -14L10 4L44 14', 7),
    1,
    -8,
  );

const body = (): string =>
  group(
    at(-112, -196, flame('#78d0e0'), 0.7) + at(-122, -40, flame('#78d0e0'), 0.55),
    robed(ROBE, FACE, at(0, 0, writingBrush(), 1, 6), at(0, 14, ledger())),
    at(6, -244, onNeck(head()), 1.26),
  );

export const deathsClerk: Figure = { head, body, scale: 1 };
