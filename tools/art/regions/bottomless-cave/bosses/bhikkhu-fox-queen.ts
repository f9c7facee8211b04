import { BRIGHT, GOLD, INK, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blush, mirrored } from '../../../figures/parts/face';
import { bushyTail } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { tassel } from '../../../figures/parts/weapons';
import { along, asEye, hinge, onNeck } from '../../../figures/rig';

const FUR = '#e8884a';
const ROBE: Robe = {
  cloth: '#d8607a',
  border: '#f4dca0',
  sash: '#2c6a6c',
  pattern: () =>
    staggered(
      -110,
      -190,
      6,
      5,
      [42, 38],
      times(5, (i) => at(0, 0, dot(0, -5, 3.4, WHITE, 0.8), 1, i * 72)),
    ),
};

const head = (): string =>
  group(
    mirrored(form('M-40 -12Q-54 -44 -42 -70Q-18 -56 -10 -32Z', FUR, 3, flat('M-36 -24L-38 -54L-21 -34Z', WHITE))),
    form(
      'M-40 -14C-36 -52 38 -52 42 -14L56 8L42 10L46 20Q24 28 12 44Q-10 32 -44 22L-40 12L-56 8Z',
      WHITE,
      3.2,
      flat('M-60 -60H60V-8Q26 -26 9 12Q-14 -26 -60 -6Z', FUR),
    ),
    at(
      5,
      2,
      mirrored(
        flat('M-8 0Q-22 -18 -42 -16Q-30 6 -8 0Z', '#e8708a') +
          asEye(-22, -3, 9, form('M-9 1Q-20 -10 -35 -9Q-26 8 -9 1Z', '#ffe890', 1.8, dot(-20, -2, 4))) +
          line('M-7 1Q-20 -11 -42 -12', 4.4),
      ),
    ),
    form('M4 17H18Q16 26 11 26Q6 25 4 17Z', INK, 1.6),
    flat('M0 31Q8 28 11 31Q15 27 24 28Q13 44 0 31Z', RED),
    blush(-24, 17),
    form('M-24 -32L-28 -52L-12 -46L2 -68L16 -46L32 -52L28 -32Q2 -42 -24 -32Z', BRIGHT, 2.4, dot(2, -48, 5, '#2c8a8c')),
    at(
      2,
      0,
      mirrored(
        rule('M-28 -50Q-52 -46 -54 -16', 1.6, GOLD) +
          times(3, (i) => ball(-54, -20 + i * 8, 3.4, i === 2 ? RED : WHITE, 1.3)),
      ),
    ),
  );

const handMirror = (): string =>
  group(
    limb('M0 30V-44', 7, 7, RED),
    at(0, 30, tassel(ROBE.sash)),
    form(oval(0, -72, 28, 33), GOLD, 3),
    form(oval(0, -72, 20, 25), '#c4e4ec', 2, rule('M-12 -66L6 -88M-4 -60L12 -80', 3.4, WHITE)),
    sparkle(18, -116, 11, BRIGHT),
  );

const body = (): string =>
  group(
    at(-50, -130, bushyTail(FUR, WHITE), 1.7, 22),
    at(-52, -50, bushyTail(FUR, WHITE), 1.65, 4),
    at(0, 0, raisedSleeve(ROBE) + longRobe(ROBE) + foldedSleeve(ROBE), 0.96),
    hinge('prop', [104, -162], at(104, -162, handMirror(), 1, 4), fist(104, -162, WHITE, 13)),
    along('off', fist(-10, -134, WHITE, 13)),
    at(6, -244, onNeck(head()), 1.24, -5),
  );

export const bhikkhuFoxQueen: Figure = { head, body, scale: 0.99, portraitZoom: 0.9 };
