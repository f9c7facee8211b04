import { BRIGHT, GOLD, JADE, PAPER, RED, STEEL, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored } from '../../../figures/parts/face';
import { BLACK_HAIR } from '../../../figures/parts/features';
import { fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { polearm } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';

const FLUSHED = '#f0bc98';
const ROBE: Robe = {
  cloth: '#33303e',
  border: RED,
  sash: GOLD,
  pattern: () =>
    staggered(-112, -190, 6, 5, [44, 38], rule('M-9 -8v16M-3 -8v16M3 -8v16M9 -8v16M-13 5L13 -5', 1.8, BRIGHT)),
};

const head = (): string =>
  group(
    mirrored(form(oval(-41, 6, 8, 12), FLUSHED, 2.6)),
    // Somebody shaved him in the night.
    form(
      'M-38 -12C-40 -62 40 -62 38 -12C54 20 32 46 2 46C-30 46 -54 20 -38 -12Z',
      FLUSHED,
      3.2,
      flat(oval(0, -44, 42, 22), '#8a9aa8', 0.55) + line('M10 -42q10 2 15 10', 4, WHITE),
    ),
    at(3, -1, glare(WHITE, WOOD), 0.92),
    form('M-4 40H14L5 64Z', BLACK_HAIR, 2),
    form('M-14 36Q-12 22 5 22Q22 22 24 36Z', WHITE, 2.2, rule('M-14 30H24M-4 22v14M5 22v14M14 22v14', 1.2)),
    at(5, 0, mirrored(form('M0 14Q-20 12 -30 20Q-42 20 -46 8Q-50 30 -28 28Q-10 26 0 20Z', BLACK_HAIR, 1.8))),
    ball(5, 9, 8, '#e08a74', 2),
    at(
      -24,
      -42,
      group(
        form(box(-14, -16, 28, 18), GOLD, 2.2),
        form(box(-32, -23, 64, 7), BLACK_HAIR, 2.2),
        [-30, -23, 23, 30].map(
          (x) => rule(`M${x} -16v20`, 1.2) + times(3, (i) => dot(x, -10 + i * 7, 2.8, i % 2 ? JADE : RED)),
        ),
      ),
      1,
      -28,
    ),
  );

const abacus = (): string =>
  form(
    box(-44, -26, 88, 52),
    PAPER,
    3,
    times(
      6,
      (i) =>
        rule(`M${-32 + i * 13} -26v52`, 1.4) +
        group([-17, 3, 10, 17].map((y) => flat(oval(-32 + i * 13, y - (y === 3 ? (i % 2) * 6 : 0), 5.6, 3.4), RED))),
    ) +
      rule('M-44 -9H44', 3, WOOD) +
      rule(box(-44, -26, 88, 52), 10, WOOD),
  );

const axe = (): string =>
  form(
    'M-12 8H8L30 -14Q48 26 30 68L8 44H-12Z',
    STEEL,
    3,
    dot(10, 26, 7, GOLD) + rule('M30 -14Q48 26 30 68', 14, WHITE),
  ) + ball(0, 0, 8, GOLD);

const body = (): string =>
  group(
    raisedSleeve(ROBE) + longRobe(ROBE) + foldedSleeve(ROBE),
    hinge('prop', [108, -166], at(106, 0, polearm(300, 9, RED, axe())), fist(108, -166, FLUSHED, 16)),
    along('off', at(14, -112, abacus(), 1, -8), fist(-22, -132, FLUSHED, 15)),
    at(6, -238, onNeck(head()), 1.2, 2),
  );

export const monkCountingKing: Figure = { head, body, scale: 0.99, portraitZoom: 0.92 };
