import { flame } from '../../brush/motifs';
import { BRIGHT, GOLD, JADE, SKIN, WHITE } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../brush/svg';
import type { Figure } from '../figure';
import { blush, eye, humanFace, mirrored, MOUTH } from '../parts/face';
import { paw } from '../parts/limbs';
import { arm } from '../parts/small-body';
import { polearm, spearhead } from '../parts/weapons';
import { asMouth, onNeck } from '../rig';

const HAIR = '#2f2b36';
const SILK = '#dc3c2c';

const bun = (): string =>
  form('M-30 -32Q-48 -34 -54 -14L-45 -19L-42 -10Z', SILK, 2) +
  form(oval(-27, -42, 14), HAIR, 2.6, line('M-33 -46q6 -8 13 -2', 2, '#8a86a0')) +
  limb('M-36 -30Q-24 -30 -15 -38', 4, 4, SILK);

const head = (): string =>
  group(
    at(2, 0, mirrored(bun())),
    humanFace('#fde2c4'),
    form(
      'M-34 2C-42 -50 44 -50 38 -2Q32 -10 28 -21Q18 -14 7 -24Q-6 -12 -18 -20Q-24 -6 -34 2Z',
      HAIR,
      2.4,
      line('M-14 -31Q2 -37 20 -31', 2.6, '#8a86a0'),
    ),
    flat('M7 -19Q13 -10 7 -7Q1 -10 7 -19Z', SILK),
    eye(-8, 5, 7.6, '#8a3a1c'),
    eye(22, 5, 6.8, '#8a3a1c'),
    line('M-19 -10Q-8 -9 1 -3', 4),
    line('M33 -10Q24 -9 14 -3', 3.8),
    asMouth(9, 23, 9, form('M0 21Q10 23 19 18Q17 29 9 28Q3 27 0 21Z', MOUTH, 1.6, flat('M0 16H20V21L0 24Z', WHITE))),
    blush(-18, 18),
    blush(28, 17),
  );

const fireWheel = (x: number, y: number): string =>
  at(
    x,
    y,
    group(
      at(17, 5, flame(), 1, -70),
      dot(0, 0, 14, '#f08a3c'),
      times(3, (i) => at(0, 0, rule('M-13 0H13', 2.2), 1, i * 60)),
      rule(oval(0, 0, 14), 8.4) + rule(oval(0, 0, 14), 4, BRIGHT),
      ball(0, 0, 4, BRIGHT, 1.6),
    ),
  );

const lotusSkirt = (): string =>
  form('M-18 -66H20L34 -46Q0 -34 -32 -46Z', JADE, 2.4) +
  group(
    [-42, 42, -15, 15].map((turn) =>
      at(-turn * 0.25, -70, form('M0 0Q-14 14 0 28Q14 14 0 0Z', '#f4a8a8', 1.8), 1, turn),
    ),
  );

const sash = (d: string): string => line(d, 17) + line(d, 12, SILK) + line(d, 2, BRIGHT);

const body = (): string =>
  group(
    sash('M-10 -92C-50 -70 -80 -104 -62 -132S-44 -166 -72 -180'),
    sash('M0 -80C-40 -44 -46 -86 -78 -56'),
    limb('M-8 -54Q-16 -44 -26 -38', 15, 10, SKIN),
    limb('M10 -56Q34 -60 30 -42', 15, 10, SKIN),
    fireWheel(-28, -18),
    fireWheel(34, -20),
    paw(-29, -33, SKIN, 0.55),
    paw(30, -35, SKIN, 0.55),
    form(
      'M-16 -104H22Q26 -84 20 -66H-18Q-22 -84 -16 -104Z',
      SKIN,
      3,
      form('M3 -106L24 -84L18 -60H-14L-18 -84Z', SILK, 2),
    ),
    lotusSkirt(),
    arm(
      [20, -94],
      [36, -82],
      [48, -90],
      SKIN,
      SKIN,
      at(-16, 48, polearm(106, 3.6, GOLD, at(0, 6, flame(), 0.86) + spearhead(SILK)), 1, 18.5),
    ),
    arm(
      [-14, -94],
      [-28, -84],
      [-36, -94],
      SKIN,
      SKIN,
      rule(oval(-8, 10, 14), 8) + rule(oval(-8, 10, 14), 3.8, BRIGHT),
    ),
    at(2, -132, onNeck(head())),
  );

export default { head, body, scale: 0.86, portraitZoom: 1.04 } satisfies Figure;
