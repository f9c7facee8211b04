import { BRIGHT, JADE, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, line } from '../../../brush/strokes';
import { at, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { nimbus } from '../../../figures/parts/divinity';
import { blush, hoodedEye, mirrored, MOUTH } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { cassockSeams, coin } from '../../../figures/parts/patterns';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';
import { scriptures } from '../parts/scriptures';

const SMOOTH = '#f8dcbc';
const ROBE: Robe = { cloth: '#e0902e', border: '#7a2a3a', sash: JADE, pattern: () => cassockSeams(RED) };

const head = (): string =>
  group(
    mirrored(form('M-34 -12C-52 -18 -48 12 -47 30Q-38 40 -34 22Z', SMOOTH, 2.8)),
    form(
      'M-37 -12C-40 -62 40 -62 37 -12C42 24 24 44 2 44C-22 44 -42 24 -37 -12Z',
      SMOOTH,
      3.2,
      flat('M-44 -60H44V-20Q24 -34 2 -28Q-22 -34 -44 -20Z', '#9ab0c0') + line('M8 -42q12 2 17 9', 4, WHITE),
    ),
    // He looks the other way while his hand does the asking.
    at(2, 0, flip(hoodedEye(-16, -1, 8.6, '#e8b898') + hoodedEye(16, -1, 8.6, '#e8b898'))),
    line('M-27 -14Q-16 -18 -5 -13', 3),
    line('M8 -18Q20 -28 30 -17', 3),
    line('M1 13Q7 18 12 12', 2.4),
    form(oval(14, 28, 5, 5.6), MOUTH, 2.2),
    blush(-22, 16),
    blush(28, 15),
  );

/** The monk's begging bowl of purple gold, resting on (0, 0). */
const almsBowl = (): string =>
  form('M-28 -30C-36 -8 -16 0 0 0S36 -8 28 -30Z', '#7a3c7c', 2.8, rule('M-32 -18Q0 -10 32 -18', 2.4, BRIGHT)) +
  form(oval(0, -30, 28, 6), BRIGHT, 2.2, flat(oval(0, -30, 22, 3), '#4a2448'));

const openPalm = (): string =>
  form('M-16 -8Q-8 -24 0 -20L0 -10L34 -14Q42 -8 32 -2Q10 14 -14 10Z', SMOOTH, 3, line('M14 -4L34 -8', 1.6));

const body = (): string =>
  group(
    nimbus(0, -252, 80, '#bfe4cc'),
    raisedSleeve(ROBE) + longRobe(ROBE),
    hinge(
      'prop',
      [114, -164, 0.5],
      at(114, -164, openPalm()),
      at(122, -180, almsBowl(), 0.95),
      [
        [112, -226],
        [132, -246],
        [116, -270],
      ].map(([x, y]) => coin(x, y, 9)),
    ),
    foldedSleeve(ROBE),
    along('off', at(-12, -146, scriptures(3), 1, -6), fist(-10, -138, SMOOTH, 15)),
    at(4, -246, onNeck(head()), 1.26, -7),
  );

export const clerkAnanda: Figure = { head, body, scale: 0.99, portraitZoom: 0.95 };
