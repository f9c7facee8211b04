import { cloud } from '../../../brush/motifs';
import { BRIGHT, INK, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { straightSword } from '../../../figures/parts/arms';
import { robed, trigramWeave } from '../../../figures/parts/dress';
import { fang, hoodedEye, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { taoistCrown } from '../../../figures/parts/people';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const FUR = '#e8bc4c';
const ROBE: Robe = { cloth: '#a82c2c', border: '#2c2a3c', sash: BRIGHT, pattern: () => trigramWeave(BRIGHT) };

const head = (): string =>
  group(
    at(2, 0, mirrored(ball(-36, -34, 14, FUR) + dot(-36, -33, 7, '#4a3430'))),
    at(3, -38, taoistCrown('#2c2a3c', RED), 1.05),
    form(
      shag(2, 2, 48, 38, 14, 7),
      FUR,
      3.2,
      at(
        2,
        0,
        flat(oval(2, 30, 34, 20), WHITE) +
          mirrored(times(3, (i) => line(`M-56 ${-10 + i * 12}q14 0 24 6`, 5.5))) +
          times(2, (i) => line(`M-10 ${-31 + i * 8}h24`, 4)),
      ),
    ),
    hoodedEye(-14, -4, 9.5, FUR, '#d8f0c0'),
    hoodedEye(23, -4, 9.5, FUR, '#d8f0c0'),
    at(
      5,
      0,
      mirrored(
        form('M-6 -12Q-26 -30 -54 -20Q-28 -18 -6 -12Z', WHITE, 1.8) +
          fang(-14, 24, 17) +
          form('M0 14Q-26 6 -34 42Q-20 24 0 24Z', WHITE, 2),
      ),
    ),
    form('M-4 7H14Q12 17 5 18Q-2 17 -4 7Z', '#c9605a', 2),
  );

const thunderTablet = (): string =>
  group(
    form('M-2 -74L16 -104L2 -104L14 -134H-8L-16 -94H-4Z', BRIGHT, 2.2),
    at(-4, -142, cloud('#6c7494', INK), 0.54),
    form('M-17 6V-54Q0 -72 17 -54V6Z', '#2c2a3c', 2.6, at(0, -36, flip(character('雷', 28, BRIGHT)))),
  );

const body = (): string =>
  group(
    limb('M-70 -34C-120 -20 -136 -60 -122 -96', 15, 12, FUR),
    rule('M-102 -42l-4 13M-114 -52l-12 7M-119 -72l-14 0', 5),
    robed(ROBE, FUR, thunderTablet(), at(0, 0, straightSword('#c89058'), 0.8, -128)),
    // He has the knack of taking his head off, and it never sat quite right again.
    form(oval(6, -214, 24, 8), '#f0e0c0', 2.4),
    rule('M-26 -224l-8 -6M38 -224l8 -6', 2.4),
    at(2, -276, onNeck(head()), 1.06, -11),
  );

export const tigerImmortal: Figure = { head, body, scale: 0.97, portraitZoom: 0.92 };
