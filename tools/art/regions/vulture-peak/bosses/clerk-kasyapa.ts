import { BRIGHT, GOLD, JADE, RED, WHITE, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, flat, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { nimbus } from '../../../figures/parts/divinity';
import { hoodedEye, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';
import { scriptures } from '../parts/scriptures';

const LEATHER = '#c8966a';
const GRIZZLE = '#c8c8cc';
const ROBE: Robe = {
  cloth: '#6a3038',
  border: '#d8b868',
  sash: '#35508a',
  pattern: () => staggered(-130, -210, 7, 8, [40, 28], rule('M0 0h40M0 0v28', 2, GOLD, 0.7)),
};

const head = (): string =>
  group(
    mirrored(form('M-34 -12C-52 -18 -48 12 -47 28Q-38 38 -34 22Z', LEATHER, 2.8) + rule(oval(-43, 38, 8), 3.6, BRIGHT)),
    form(
      shag(3, 30, 32, 22, 13, 8),
      GRIZZLE,
      2.6,
      staggered(-24, 40, 5, 2, [13, 10], rule('M-3 0a3 3 0 1 1 3 3', 1.2)),
    ),
    form(
      'M-36 -10C-44 -46 -18 -50 -12 -52Q0 -64 14 -52C30 -48 44 -40 37 -10Q40 20 26 34H-20Q-40 20 -36 -10Z',
      LEATHER,
      3.2,
      times(3, (i) => line(`M-18 ${-40 + i * 6}q10 -5 20 0t20 0`, 1.8, WOOD)),
    ),
    [-14, 20].map(
      (x) =>
        hoodedEye(x, -4, 7.4, '#a87450') +
        rule(oval(x, 4, 13, 10), 2.6, BRIGHT) +
        flat(oval(x, 4, 13, 10), WHITE, 0.25),
    ),
    at(3, 0, mirrored(form('M-3 -9Q-20 -26 -42 -26L-36 -19L-44 -14Q-20 -14 -3 -9Z', GRIZZLE, 1.8))),
    form('M0 -2Q-8 20 5 21Q18 18 7 -2', '#b87c54', 2),
    line('M-14 33Q4 20 22 33', 4),
  );

const greatSeal = (): string =>
  group(
    limb('M0 8V-30', 14, 20, JADE),
    form(box(-32, -92, 64, 64), RED, 3.4, rule(box(-26, -86, 52, 52), 2.4, WHITE)),
    at(0, -60, flip(character('驳', 42, WHITE))),
  );

const paperwork = (): string =>
  form(
    'M-26 0H24L30 34L20 68L32 100L70 126L22 132L-18 102L-30 68L-20 34Z',
    WHITE,
    2.6,
    rule('M-20 34H30M-30 68H20M-18 102L32 100', 1.6) +
      times(9, (i) => line(`M${-12 + (i % 3) * 12} ${10 + Math.floor(i / 3) * 32}v18`, 3)) +
      rule(box(18, 110, 14, 12), 2.4, RED),
  );

const body = (): string =>
  group(
    nimbus(0, -252, 80, '#f4c4a0'),
    at(-104, 0, scriptures(6)),
    raisedSleeve(ROBE) + longRobe(ROBE) + foldedSleeve(ROBE),
    hinge('prop', [110, -166], at(110, -170, greatSeal(), 1, 6), fist(110, -166, LEATHER, 16)),
    along('off', at(-6, -134, paperwork()), fist(-10, -138, LEATHER, 15)),
    at(4, -246, onNeck(head()), 1.22, 4),
  );

export const clerkKasyapa: Figure = { head, body, scale: 1, portraitZoom: 0.92 };
