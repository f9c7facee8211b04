import { at, form, group, JADE, limb, line, oval, times, WHITE } from '../../brush';
import type { Figure } from '../../figures/figure';
import { bone, skull } from '../../figures/parts/bones';
import { streamer } from '../../figures/parts/divinity';
import { fang, glare, MOUTH } from '../../figures/parts/face';
import { fist } from '../../figures/parts/limbs';
import { hinge, onNeck } from '../../figures/rig';

const AIR = '#a8d0b8';
const GUST = '#e8f4e0';

const head = (): string =>
  group(
    times(4, (i) => streamer(`M-20 ${i * 14 - 34}q-30 -22 -46 -8t-${30 - i * 4} -12`, GUST)),
    form('M-38 -8C-42 -52 42 -52 42 -8C56 24 30 44 2 44C-28 44 -50 24 -38 -8Z', AIR, 3.2),
    at(4, -10, glare('#fff0a0', JADE, WHITE), 0.82),
    form('M-24 8Q4 0 36 6Q36 38 6 38Q-22 38 -24 8Z', MOUTH, 2.6),
    times(5, (i) => fang(i * 11 - 16, 6, 13)),
    times(4, (i) => fang(i * 10 - 9, 36, -10)),
  );

/** The turns of the whirlwind, from the ground up: the middle and the half width of each. */
const COILS = [
  [6, -14, 20],
  [-8, -40, 36],
  [-16, -72, 52],
  [-6, -108, 70],
  [4, -148, 88],
  [0, -192, 104],
] as const;

const coil = ([x, y, r]: (typeof COILS)[number], index: number): string =>
  at(
    x,
    y,
    form(
      oval(0, 0, r, 12 + r * 0.2),
      index % 2 ? AIR : '#78a894',
      3.4,
      line(`M${-r * 0.8} 2Q0 ${r * 0.36} ${r * 0.8} 0`, 5, GUST),
    ),
    1,
    index % 2 ? -5 : 4,
  );

const body = (): string =>
  group(
    COILS.map(coil),
    streamer('M-118 -150C-150 -104 -30 -76 84 -112', GUST),
    streamer('M70 -78C90 -44 0 -30 -62 -44', GUST),
    bone([-122, -84], [-88, -56], 7) + bone([84, -34], [118, -58], 7),
    at(-108, -250, skull(), 0.46, -24),
    hinge(
      'arm',
      [84, -190],
      limb('M84 -190Q134 -190 124 -236', 26, 16, AIR) + bone([106, -282], [134, -212], 9) + fist(122, -242, AIR, 15),
    ),
    at(10, -254, onNeck(head()), 1.46, 4),
  );

export const gnawingWind: Figure = { head, body, scale: 1 };
