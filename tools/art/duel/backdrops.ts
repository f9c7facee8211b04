import type { DungeonId } from '../../../assets/scripts/data/duel/encounters';
import {
  at,
  ball,
  box,
  BRIGHT,
  cloud,
  dot,
  fade,
  filter,
  flame,
  flat,
  form,
  GOLD,
  group,
  limb,
  line,
  oval,
  polygon,
  random,
  rule,
  times,
  WHITE,
  WOOD,
} from '../brush';
import { bone, BONE, ribcage, skull } from '../figures/parts/bones';
import { hall, lantern, pagoda } from '../scenery/buildings';
import { deadTree, grass, pine } from '../scenery/plants';
import { air, floor, glow, HORIZON, mist, teeth, WIDTH } from './cavern';
import { bellCave, mirrorCave, rainTower } from './laterBackdrops';

const torch = (x: number, y: number, colour?: string): string =>
  group(
    glow(x, y - 110, 56, colour ?? BRIGHT),
    limb(`M${x} ${y}L${x} ${y - 84}`, 8, 7, WOOD),
    at(x, y - 92, flame(colour), 0.8),
    form(`M${x - 24} ${y - 96}h48q-6 22 -24 22t-24 -22Z`, '#4c4440', 2.4),
  );

const toadstool = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    group(
      form('M-6 0L-4 -22H4L7 0Z', BONE, 2),
      form('M-24 -20Q0 -54 24 -20Z', '#c8503c', 2.2, dot(-7, -29, 4, WHITE) + dot(8, -27, 3, WHITE)),
    ),
    scale,
  );

/** A plank stair climbs through the clouds to a hole in the roof. */
function cloudLadder(): string {
  const plank = (i: number): string =>
    form(
      box(400 + 70 * Math.sin(i * 0.42) + i * 5, HORIZON - 22 - i * 29 + i * i * 0.32, 120 - i * 5, 13),
      '#a87848',
      2,
    );
  return group(
    air('#4a5a52', '#c8c49c'),
    glow(480, 300, 150, '#fff4c8'),
    filter('wet', teeth(HORIZON + 10, -520, 7, '#7c9080')),
    flat(
      polygon([
        [430, 0],
        [560, 0],
        [700, HORIZON],
        [290, HORIZON],
      ]),
      '#fff4c8',
      0.2,
    ),
    filter('wet', teeth(-10, 520, 9, '#4c6058')),
    teeth(HORIZON + 14, -210, 10, '#7a846c', 2.4),
    times(17, (i) => plank(16 - i)),
    at(400, 470, cloud(), 1.1),
    at(610, 370, cloud(), 0.9),
    at(440, 280, cloud(), 0.7),
    at(250, HORIZON + 4, pine(), 1.2),
    floor('#b8ac80', '#dccca0'),
    mist('#f4ecd0'),
    teeth(-20, 330, 11, '#4a5048', 3),
    times(
      4,
      (i) =>
        rule(`M${180 + i * 200} 60V${300 + (i % 2) * 70}`, 2) +
        at(180 + i * 200, 330 + (i % 2) * 70, lantern(0, 0), 1.9),
    ),
    torch(370, HORIZON + 30),
    torch(610, HORIZON + 30),
    times(14, () => grass(random(20, WIDTH), random(HORIZON + 30, 1050), '#5c7c48')),
    [toadstool(470, 1030, 1), toadstool(505, 1040, 0.7), toadstool(60, 800, 1.4), toadstool(900, 900, 1.5)],
  );
}

/** A hall under the ribs of something very large. */
function boneCave(): string {
  const rib = (side: number, i: number): string =>
    limb(
      `M${480 + side * (150 + i * 110)} ${HORIZON + 10}C${480 + side * (230 + i * 130)} ${430 - i * 60} ${480 + side * (150 + i * 90)} ${300 - i * 95} ${480 + side * 16} ${300 - i * 95}`,
      26 + i * 8,
      12 + i * 3,
      i === 0 ? '#c4bcc0' : BONE,
    );
  const heap = (x: number): string =>
    times(6, (i) =>
      at(x + [-44, 0, 44, -22, 22, 0][i], HORIZON + [14, 18, 14, -16, -16, -48][i], skull(), 0.55, random(-16, 16)),
    );
  return group(
    air('#2c2440', '#8c84a0'),
    glow(480, 520, 130, '#b8f0d8'),
    filter('wet', teeth(HORIZON + 10, -460, 8, '#584c70')),
    filter('wet', teeth(-10, 480, 10, '#342c48')),
    fade(0.6, at(200, HORIZON, deadTree(), 2) + at(770, HORIZON, deadTree(), 1.7)),
    at(480, 562, skull('#8cf0c0'), 2.1),
    times(3, (i) => rib(-1, i) + rib(1, i)),
    times(7, (i) => ball(480, 305 - i * 36, 17 + i * 1.5, BONE)),
    floor('#a098ac', '#d4ccc8'),
    mist('#d8f0e4'),
    [heap(120), heap(850)],
    [torch(372, HORIZON + 34, '#58d0a0'), torch(588, HORIZON + 34, '#58d0a0')],
    times(
      5,
      (i) =>
        glow(130 + i * 175, 330 + (i % 2) * 90, 22, '#8cf0c0') +
        at(130 + i * 175, 345 + (i % 2) * 90, flame('#8ce8c4'), 0.45),
    ),
    [
      bone([440, 1020], [500, 1036], 7),
      bone([470, 760], [510, 748], 5),
      at(60, 900, ribcage(), 1, 70),
      at(905, 980, skull(), 0.7, 20),
    ],
    times(12, () =>
      at(
        random(0, WIDTH),
        random(HORIZON + 50, 1050),
        form(oval(0, 0, 10, 6), '#f4ecd0', 1.2, flat(box(-3, -2, 6, 4), '#8c84a0')),
      ),
    ),
  );
}

const coral = (x: number, y: number, scale: number, colour: string): string =>
  at(
    x,
    y,
    ['M0 -30Q-34 -44 -40 -88', 'M0 -44Q36 -54 38 -104', 'M-30 -56Q-56 -58 -62 -76', 'M0 0Q-6 -60 2 -122']
      .map((branch) => limb(branch, 13, 7, colour))
      .join(''),
    scale,
  );

const fish = (x: number, y: number): string =>
  at(x, y, flat('M-18 0Q0 -12 16 0L28 -8V8L16 0Q0 12 -18 0Z', '#1f5870', 0.55), random(0.7, 1.2));

/** The palace gate, with the river's ice for a sky. */
function riverPalace(): string {
  const weed = (x: number): string =>
    line(`M${x} ${HORIZON + 14}q-26 -60 0 -120t${random(-16, 16)} ${-random(80, 150)}`, 15, '#2c7c68', 0.8);
  const bubble = (x: number, y: number, r: number): string =>
    dot(x, y, r, WHITE, 0.16) + rule(oval(x, y, r), 1.6, WHITE, 0.7);
  return group(
    air('#2c6888', '#94d0c8'),
    times(5, (i) =>
      filter(
        'soft',
        flat(
          polygon([
            [90 + i * 190, 0],
            [150 + i * 190, 0],
            [110 + i * 190, HORIZON],
            [-30 + i * 190, HORIZON],
          ]),
          WHITE,
          0.11,
        ),
      ),
    ),
    filter('wet', teeth(HORIZON + 10, -380, 7, '#4c94a0')),
    fade(0.55, at(190, HORIZON, pagoda(), 1.7) + at(770, HORIZON, pagoda(), 1.7)),
    times(16, (i) => fish(random(0, 200) + (i % 2) * 560 + 90, random(230, 380))),
    glow(480, 470, 150, '#f4fcd8'),
    at(480, HORIZON + 4, hall(86, '#2f8078'), 2.1),
    glow(480, 345, 36, WHITE),
    ball(480, 350, 20, '#fcf4ec'),
    times(12, (i) => weed(i < 6 ? 20 + i * 44 : WIDTH - 20 - (i - 6) * 44)),
    floor('#9cc4b4', '#e0d8b0'),
    times(4, (i) => rule(oval(480, 860, 150 + i * 110, 44 + i * 42), 3, i % 2 ? WHITE : GOLD, 0.3)),
    mist('#e0f8f0'),
    [
      coral(150, HORIZON + 40, 1.2, '#e8705c'),
      coral(820, HORIZON + 44, 1.3, '#f0a058'),
      coral(40, 900, 1.3, '#d878a0'),
      coral(925, 960, 1.4, '#e8705c'),
    ],
    teeth(-20, 230, 14, '#d4ecf4', 2),
    times(36, () => bubble(random(0, WIDTH), random(180, 760), random(3, 11))),
  );
}

export const BACKDROPS: Record<DungeonId, () => string> = {
  cloud_ladder: cloudLadder,
  bone_cave: boneCave,
  river_palace: riverPalace,
  rain_tower: rainTower,
  bell_cave: bellCave,
  mirror_cave: mirrorCave,
};
