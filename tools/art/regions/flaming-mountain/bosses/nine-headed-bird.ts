import { at, BRIGHT, clip, dot, flat, flip, form, GOLD, group, limb, oval, rule, times, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { mail } from '../../../figures/parts/patterns';
import { talon } from '../../../figures/parts/talon';
import { bothArms } from '../../../figures/parts/limbs';
import { along, hinge } from '../../../figures/rig';

const PLUMAGE = '#a82c48';
const DUSK = '#4a2858';

const head = (): string =>
  group(
    [-50, -22, 6].map((turn) => at(-6, -16, form('M-8 0Q-14 -26 0 -44Q10 -24 8 0Z', '#f09838', 2.6), 1, turn)),
    form(oval(-4, 0, 33, 31), PLUMAGE, 3.2, flat(oval(6, -4, 24, 15), WHITE, 0.9)),
    form('M12 14L44 22Q30 36 8 28Z', GOLD, 2.6),
    at(4, -3, glare('#ffe060', DUSK), 0.68),
    form('M6 6Q22 -6 40 2Q58 10 52 30Q40 16 8 19Z', BRIGHT, 2.8, dot(24, 6, 2)),
  );

/** Where each lesser head is, and whether it has turned away to argue. */
const HEADS = [
  [-74, -300, true],
  [72, -304, false],
  [-100, -252, true],
  [100, -258, false],
  [-56, -236, true],
  [62, -238, false],
  [-92, -190, true],
  [96, -194, false],
] as const;

const neck = (x: number, y: number, width: number): string =>
  limb(`M${x * 0.2} -130Q${x * 0.3} ${y * 0.8} ${x} ${y + 6}`, width + 4, width, PLUMAGE);

/** A spread wing, 150 long, whose shoulder is at (0, 0) and whose tip is up and to the left. */
function wing(colour: string, tip: string): string {
  const feather = (length: number, fill: string, end: string): string =>
    form(
      `M0 -8Q${-length * 0.6} -20 ${-length} -4Q${-length * 0.7} 20 0 8Z`,
      fill,
      2.8,
      flat(oval(-length, 0, length * 0.22, 30), end) + rule(`M0 0H${-length * 0.8}`, 1.3),
    );
  return group(
    times(7, (i) => at(0, 0, feather(102 + i * 8, colour, tip), 1, i * 13 - 22)),
    times(5, (i) => at(0, 0, feather(58 + i * 7, tip, tip), 1, i * 18 - 16)),
  );
}

const body = (): string =>
  group(
    bothArms([-40, -130], at(-40, -130, wing(DUSK, '#f09838'), 0.66, -48)),
    mirrored(limb('M-24 -60L-34 -12', 14, 9, GOLD) + talon(-34, 0, GOLD)),
    hinge(
      'head',
      [0, -130, 0.7],
      HEADS.map(([x, y]) => neck(x, y, 13)),
      HEADS.map(([x, y, away]) => at(x, y, away ? flip(head()) : head(), 0.6)),
      neck(0, -280, 24),
    ),
    form(
      shag(0, -106, 54, 52, 15, 10),
      PLUMAGE,
      3.6,
      flat(oval(6, -98, 36, 44), '#f0b868') + clip(oval(6, -98, 36, 44), mail(-40, -140, 6, 8, PLUMAGE)),
    ),
    along('head', at(-2, -284, head(), 0.98)),
  );

export const nineHeadedBird: Figure = { head, body, scale: 1 };
