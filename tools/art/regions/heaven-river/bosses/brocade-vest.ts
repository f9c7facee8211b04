import { GOLD, JADE, RED, WHITE } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb } from '../../../brush/strokes';
import { at, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { blossomWeave } from '../../../figures/parts/dress';
import { mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { asEye, asMouth, hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const SILK = '#b82c54';
const CORD = '#e8c060';
const LINING = '#241828';

/** Nobody is wearing it: the face is the dark inside its fur collar. */
const head = (): string =>
  group(
    form(shag(2, 4, 48, 42, 18, 7), WHITE, 3),
    form(oval(3, 2, 37, 33), LINING, 2.6),
    at(4, -2, mirrored(asEye(-18, -4, 9, flat('M-28 -14L-5 -1Q-24 10 -28 -14Z', '#8ff0d8')))),
    asMouth(4, 18, 13, rule('M-16 14l7 8l6 -6l7 8l7 -8l6 6l7 -8', 2.6, '#8ff0d8')),
    limb('M2 -40V-52C20 -56 18 -76 2 -76Q-8 -76 -10 -66', 4, 4, GOLD),
  );

const frog = (y: number): string =>
  at(
    4,
    y,
    mirrored(rule('M0 0H-14c-16 -14 -16 14 0 0', 6.4) + rule('M0 0H-14c-16 -14 -16 14 0 0', 3, CORD)) +
      ball(0, 0, 5, JADE, 1.6),
  );

const noose = (x: number, y: number): string =>
  rule(oval(x, y, 20, 27), 12) + rule(oval(x, y, 20, 27), 7, CORD) + ball(x, y + 28, 8, CORD);

const body = (): string =>
  group(
    [
      'M-44 -84C-80 -50 -20 -40 -70 -10',
      'M-12 -80C10 -50 -34 -34 -10 -6',
      'M24 -80C0 -50 56 -40 34 -8',
      'M54 -84C90 -64 56 -30 96 -18',
    ].map((d) => limb(d, 10, 4, CORD)),
    hinge('arm', [56, -176], limb('M56 -176C100 -130 124 -170 112 -216', 10, 8, CORD), noose(112, -246)),
    hinge('off', [-54, -176], limb('M-54 -176C-90 -110 -126 -120 -112 -164', 10, 8, CORD), noose(-110, -194)),
    mirrored(form(oval(-62, -180, 17, 32), LINING, 3)),
    form(
      'M-66 -220Q0 -236 68 -220Q44 -176 72 -146L84 -78Q40 -62 4 -84Q-36 -62 -80 -78L-70 -146Q-42 -176 -66 -220Z',
      SILK,
      4,
      blossomWeave('#f0a870') +
        rule('M4 -220V-84', 12, '#2c5c64') +
        rule('M84 -78Q40 -62 4 -84Q-36 -62 -80 -78', 20, '#2c5c64'),
    ),
    [-176, -146, -116].map(frog),
    at(
      -52,
      -108,
      rule('M0 -14V0', 1.6) + form(box(-13, 0, 26, 34), WHITE, 2, at(0, 17, flip(character('赠', 22, RED)))),
      1,
      14,
    ),
    at(2, -246, onNeck(head()), 1.2, -5),
  );

export const brocadeVest: Figure = { head, body, scale: 1, portraitZoom: 0.88 };
