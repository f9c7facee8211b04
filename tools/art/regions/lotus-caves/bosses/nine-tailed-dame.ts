import { BRIGHT, GOLD, JADE, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { robed, roundelWeave } from '../../../figures/parts/dress';
import { mirrored } from '../../../figures/parts/face';
import { lips, paintedEye } from '../../../figures/parts/people';
import type { Robe } from '../../../figures/parts/robed-body';
import { onNeck } from '../../../figures/rig';
import { foxFace, foxTail } from '../parts/fox';

const FUR = '#d8d0cc';
const ROBE: Robe = { cloth: '#6c2c4c', border: '#2c2a3c', sash: JADE, pattern: () => roundelWeave(GOLD) };

const head = (): string =>
  group(
    limb('M-24 -62L32 -48', 2.6, 2.6, BRIGHT),
    ball(3, -52, 18, WHITE),
    foxFace(FUR),
    at(6, -3, mirrored(paintedEye('#b0487c', '#c08020') + line('M-28 9q8 4 16 0', 1.4)), 0.95),
    form('M-40 -14Q-34 -40 3 -40Q40 -40 45 -14Q22 -30 4 -20Q-16 -30 -40 -14Z', '#2c2a3c', 2.2),
    ball(4, -29, 6, '#58c0a0', 1.8),
    lips(9, 35),
    [-44, 50].map((x) => rule(oval(x, 28, 7), 5) + rule(oval(x, 28, 7), 2.4, BRIGHT)),
  );

const goldenRope = (): string =>
  group(
    [-10, 8, -2].map((turn, i) => {
      const loop = oval(0, 36 + i * 5, 20, 38 + i * 5);
      return at(0, 0, rule(loop, 9) + rule(loop, 5, BRIGHT), 1, turn);
    }),
    limb('M0 0C26 -30 -20 -50 6 -76', 5, 5, BRIGHT),
    rule(oval(8, -98, 18, 22), 9) + rule(oval(8, -98, 18, 22), 5, BRIGHT),
  );

const body = (): string =>
  group(
    [-112, -94, -76, -58, -40, -22, 58, 40, 22].map((turn) =>
      at(-8, -132, at(0, -Math.max(6, 100 - Math.abs(turn) * 1.3), foxTail('#e8a860', WHITE), 1.05), 1, turn),
    ),
    at(10, 0, robed(ROBE, FUR, goldenRope()), 0.9),
    at(14, -226, onNeck(head()), 1.3, 5),
  );

export const nineTailedDame: Figure = { head, body, scale: 1.02, portraitZoom: 0.86 };
