import {
  at,
  ball,
  box,
  dot,
  flat,
  flip,
  form,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../../../brush';
import { fang, mirrored } from '../../../figures/parts/face';
import { staggered } from '../../../figures/parts/patterns';
import { pennant } from '../../../figures/parts/props';
import { lantern, roof } from '../../../scenery/buildings';
import { crag } from '../../../scenery/rocks';
import { web } from '../parts/insect';
import { steamerLid, steamerTier } from '../parts/steamer';

const BONE = '#f0e8d4';

export const silkCave = (): string =>
  group(
    crag('M-138 0L-126 -92L-100 -150L-62 -162L-30 -196L24 -190L58 -164L100 -146L122 -84L138 0Z', '#4c4460', '#8c8490'),
    form('M-66 0C-76 -90 -44 -136 0 -136S76 -90 66 0Z', '#1c1624', 3),
    at(0, -72, web(82)),
    at(-98, -128, web(36)),
    [
      [86, -118],
      [110, -84],
    ].map(
      ([x, y]) =>
        rule(`M${x} ${y}v-36`, 1.6, WHITE) +
        form(oval(x, y + 16, 10, 20), WHITE, 2, rule(`M${x - 10} ${y + 6}l20 6l-20 6l20 7`, 1)),
    ),
    at(
      0,
      -72,
      mirrored(times(4, (i) => line(`M0 0q-16 ${i * 9 - 24} -24 ${i * 10 - 12}`, 3.4, RED))) + ball(0, 0, 10, RED),
    ),
  );

const skull = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    form(
      'M-14 4C-24 -22 24 -22 14 4L9 6V14H-9V6Z',
      BONE,
      2,
      dot(-6, -3, 4.4) + dot(6, -3, 4.4) + rule('M-3 9v5M3 9v5', 1.4),
    ),
    scale,
  );

export const bonePass = (): string =>
  group(
    crag(
      'M-140 0L-130 -110L-108 -170L-84 -140L-70 -70L-40 -44H44L72 -84L90 -176L116 -150L132 -80L140 0Z',
      '#3c4848',
      '#8c9488',
    ),
    times(3, (i) => at(0, -10, mirrored(limb('M-78 0C-104 -80 -70 -150 -12 -166', 13, 3, BONE)), 0.58 + i * 0.21)),
    at(0, -182, mirrored(limb('M-16 -8Q-44 -4 -46 -28', 8, 1, BONE)) + skull(0, 0, 1.6)),
    [
      [-112, -34],
      [-86, -30],
      [-100, -56],
      [100, -32],
      [76, -28],
    ].map(([x, y]) => skull(x, y, 0.9)),
  );

export function demonGate(): string {
  const wall = 'M-132 0V-104h18v10h16v-10h18v10H80v-10h18v10h16v-10h18V0Z';
  const flag = limb('M-112 -100V-184', 2.4, 2.4, WOOD) + at(-110, -184, flip(pennant('#2c2c38', RED)), 0.7);
  return group(
    mirrored(flag),
    form(box(-48, -146, 96, 56), '#7a2c28', 2.4, mirrored(flat('M-36 -128L-10 -116Q-30 -104 -36 -128Z', '#ffd84d'))),
    at(0, -140, roof(74, 40, '#2c2c38')),
    skull(0, -192, 0.9),
    form(wall, '#6c7478', 2.6, staggered(-144, -92, 11, 6, [28, 16], rule('M0 16V0H28', 1.2, INK, 0.5))),
    form('M-38 0V-44C-38 -92 38 -92 38 -44V0Z', '#4a1618', 3),
    at(0, -4, steamerTier(-34) + steamerTier(-62) + steamerLid(-62), 0.6),
    [-26, -9, 9, 26].map((x) => fang(x, -78 + Math.abs(x) * 0.4, 18)),
    lantern(-62, -58) + lantern(62, -58),
  );
}
