// The second book's backdrops.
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
  flip,
  form,
  GOLD,
  group,
  INK,
  limb,
  line,
  oval,
  random,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../brush';
import { roundBell } from '../figures/parts/bell';
import { yinYang } from '../figures/parts/patterns';
import { lantern, roof } from '../scenery/buildings';
import { deadTree } from '../scenery/plants';
import { air, floor, glow, HEIGHT, HORIZON, mist, teeth, WIDTH } from './cavern';

const barrel = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    form(
      'M-38 0Q-50 -44 -40 -88H40Q50 -44 38 0Z',
      '#a87848',
      2.6,
      rule('M-22 0V-88M0 0V-88M22 0V-88', 1.4) + rule('M-50 -20H50M-50 -68H50', 6, '#4c5058'),
    ) + form(oval(0, -88, 40, 9), '#74b4d8', 2.4),
    scale,
  );

const boards = (colour: string): string =>
  times(13, (i) => rule(`M${480 + (i - 6) * 84} ${HORIZON + 10}L${480 + (i - 6) * 150} ${HEIGHT}`, 2, colour, 0.35));

/** The top of the tower: an altar under a cloud that hangs from ropes, and the plumbing that makes it rain. */
export function rainTower(): string {
  const pipe = (side: number): string =>
    limb(`M${480 + side * 340} ${HORIZON - 130}V330L${480 + side * 110} 286`, 15, 15, '#9cb060') +
    times(5, (i) => rule(`M${470 + side * 340} ${360 + i * 34}h20`, 2.4));
  const charm = (x: number): string =>
    at(
      x,
      196,
      form(box(-13, 0, 26, 84), '#f0d048', 1.8, rule('M-6 14h12M0 14v20l-6 8l12 8l-10 18', 2.4, RED)),
      1,
      random(-7, 7),
    );
  return group(
    air('#38445c', '#a8b8bc'),
    times(6, (i) => fade(0.3, at(60 + i * 170, 400 + (i % 2) * 110, cloud('#d8e0e4', '#68788c'), 1.5))),
    glow(480, 480, 140, '#f4f0d0'),
    [60, 250, 710, 900].map((x) => form(box(x - 19, 150, 38, HORIZON - 140), '#9c3c30', 2.6)),
    [pipe(-1), pipe(1)],
    times(44, () => line(`M${random(370, 600)} ${random(320, 520)}l-7 34`, 3, '#dcf0fc', 0.8)),
    rule('M410 160V280M560 160V280', 3, '#d8c494'),
    at(494, 296, cloud('#7c8ca4', '#2c3448'), 2.1),
    form('M560 330L534 384H556L538 436L590 368H566L586 330Z', BRIGHT, 2.4),
    floor('#94948c', '#ccc4ac'),
    boards('#4c5058'),
    fade(0.16, `<g transform="translate(480 860) scale(1 0.34)">${yinYang(0, 0, 250)}</g>`),
    mist('#e4ecec'),
    form(box(390, HORIZON - 76, 180, 88), '#d8a434', 2.6) + yinYang(480, HORIZON - 30, 26),
    form(box(374, HORIZON - 90, 212, 16), '#7a2a24', 2.4),
    [408, 552].map((x) => limb(`M${x} ${HORIZON - 92}v-34`, 8, 8, RED) + at(x, HORIZON - 128, flame(), 0.36)),
    form(`M456 ${HORIZON - 118}h48q0 28 -24 28t-24 -28Z`, GOLD, 2.2),
    [
      barrel(140, HORIZON + 22, 1.6),
      barrel(820, HORIZON + 22, 1.6),
      barrel(300, HORIZON + 16, 0.8),
      barrel(40, 960, 1.2),
      barrel(925, 900, 1.1),
    ],
    times(7, () =>
      flat(oval(random(60, 900), random(HORIZON + 70, 1040), random(26, 60), random(6, 11)), '#8cc0dc', 0.5),
    ),
    times(10, (i) => charm(50 + i * 96)),
    flat(box(0, 0, WIDTH, 120), '#2c3440'),
    form(
      box(-10, 160, WIDTH + 20, 38),
      '#2f6068',
      3,
      times(12, (i) => rule(oval(40 + i * 80, 179, 20, 8), 2.4, BRIGHT)),
    ),
    at(480, 164, roof(560, 110, '#44545e')),
  );
}

/** Fire on one side, sand on the other, and smoke over both, under three great bells. */
export function bellCave(): string {
  const bell = (x: number, y: number): string =>
    rule(`M${x} 60V${y - 50}`, 9) +
    rule(`M${x} 60V${y - 50}`, 5, RED) +
    at(x, y, roundBell('#8c68b8'), 1.7) +
    [-12, 12, 0].map((dx) => ball(x + dx, y + 46 + (dx ? 0 : 8), 12, WHITE, 1.8)).join('');
  return group(
    air('#4c2830', '#e0a868'),
    glow(190, 540, 150, '#f88038'),
    filter('wet', teeth(HORIZON + 10, -480, 7, '#a05c48')),
    filter('wet', teeth(-10, 520, 9, '#5c3034')),
    form(`M390 ${HORIZON + 8}V520Q480 420 570 520V${HORIZON + 8}Z`, '#3c2028', 4),
    form(
      `M404 ${HORIZON + 8}V526Q480 442 556 526V${HORIZON + 8}Z`,
      '#8c2c28',
      2.4,
      rule(`M480 470V${HORIZON + 8}`, 3) +
        times(16, (i) => dot([424, 456, 504, 536][i % 4], 536 + Math.floor(i / 4) * 28, 4.6, BRIGHT)),
    ),
    fade(0.7, at(690, HORIZON, deadTree(), 1.5, 12)),
    times(6, (i) => fade(0.5, at(90 + i * 160, 400 + (i % 3) * 36, cloud('#8c8088', '#4c4048'), 1.2))),
    times(6, (i) => at(40 + i * 56, HORIZON + 12, flame(), 1.2 + ((i * 2) % 3) * 0.5)),
    filter('soft', flat(`M806 120h22L850 ${HORIZON - 80}H786Z`, '#f0d490', 0.7)),
    form(
      `M620 ${HORIZON + 20}Q740 ${HORIZON - 30} 816 ${HORIZON - 110}Q880 ${HORIZON - 40} 980 ${HORIZON - 30}V${HORIZON + 20}Z`,
      '#e0bc74',
      2.4,
    ),
    floor('#c49464', '#e8cc94'),
    times(16, () => line(`M${random(-40, 860)} ${random(HORIZON + 40, 1050)}q40 -14 80 0t80 0`, 3.4, '#a87848', 0.4)),
    mist('#f8dcb0'),
    teeth(-20, 300, 11, '#4c2c2c', 3),
    [bell(330, 300), bell(480, 340), bell(630, 300)],
    times(30, () => dot(random(0, 420), random(300, 660), random(1.5, 3.6), '#fbd96b', 0.85)),
    [
      [470, 1030],
      [60, 860],
      [910, 940],
    ].map(([x, y]) => ball(x - 10, y, 10, WHITE, 1.6) + ball(x + 8, y - 4, 12, WHITE, 1.6)),
  );
}

/** The Water Curtain Cave as a stage: the waterfall is cloth, and the sun is on a string. */
export function mirrorCave(): string {
  const peak = (x: number, height: number, colour: string): string =>
    limb(`M${x + 30} ${HORIZON - height * 0.5}L${x + 130} ${HORIZON + 8}`, 7, 7, '#c8a064') +
    [9, 0]
      .map((dx) =>
        form(
          `M${x - 100 + dx} ${HORIZON + 8}q10 ${-height * 0.6} 50 ${-height * 0.62}q14 ${-height * 0.4} 50 ${-height * 0.38}q50 0 60 ${height * 0.5}q30 10 40 ${height * 0.5}Z`,
          dx ? '#d8b880' : colour,
          2.6,
        ),
      )
      .join('');
  const peachTree = (x: number): string =>
    limb(`M${x} ${HORIZON + 24}v-110`, 12, 9, WOOD) +
    limb(`M${x - 26} ${HORIZON + 24}h52`, 7, 7, '#c8a064') +
    form(oval(x, HORIZON - 116, 56, 44), '#6ca060', 2.6) +
    times(
      4,
      (i) =>
        rule(`M${x - 36 + i * 24} ${HORIZON - 110 + (i % 2) * 16}v30`, 1.6, WHITE) +
        ball(x - 36 + i * 24, HORIZON - 72 + (i % 2) * 16, 9, '#f4a090', 1.8),
    );
  const mirror = (x: number, y: number): string =>
    limb(`M${x} ${y}v-60`, 9, 7, '#5a3a24') +
    form(oval(x, y - 110, 42, 58), GOLD, 2.6) +
    form(
      oval(x, y - 110, 32, 48),
      '#d0e8f0',
      1.8,
      rule(`M${x - 26} ${y - 100}l40 -46M${x - 14} ${y - 80}l40 -46`, 5, WHITE),
    );
  const drape = (): string =>
    form(
      'M-490 100H-250Q-270 330 -410 430Q-390 540 -400 660H-490Z',
      '#9c2c2c',
      3,
      times(4, (i) => line(`M${-290 - i * 44} 110Q${-310 - i * 36} 320 ${-420 - i * 12} 428`, 4, '#5c1820')),
    ) + limb('M-486 440L-408 428', 9, 9, BRIGHT);
  return group(
    air('#302c50', '#8c94b0'),
    form(box(110, 170, 740, HORIZON - 160), '#b8dce0', 2.4, rule('M295 170V650M665 170V650', 1.6, INK, 0.3)),
    rule('M690 120V260M280 120V290', 2),
    ball(690, 290, 38, '#e8603c') + at(290, 306, cloud(), 0.9),
    [peak(300, 270, '#6c9c88'), peak(650, 250, '#7ca890')],
    times(7, (i) =>
      form(
        `M${396 + i * 24} 250h24q${random(-8, 8)} 190 0 ${random(370, 392)}h-24q${random(-8, 8)} -190 0 -380Z`,
        i % 2 ? '#dcf0fc' : '#74b4d8',
        1.8,
      ),
    ),
    limb('M380 250H580', 9, 9, '#c8a256') + rule('M392 120V250M568 120V250', 2),
    floor('#a88460', '#dcc094'),
    boards('#5a3a24'),
    times(6, (i) => form(`M${372 + i * 36} ${HORIZON + 16}q0 -44 26 -40q-10 12 12 18v22Z`, '#5c9cc8', 2)),
    [peachTree(216), peachTree(750)],
    at(480, 0, drape() + flip(drape())),
    [mirror(56, 900), mirror(906, 900)],
    flat(box(0, 0, WIDTH, 130), '#5c1820'),
    times(8, (i) =>
      form(`M${i * 120} 110h120v50q-60 56 -120 0Z`, '#b0342c', 2.6, rule(`M${i * 120} 150q60 56 120 0`, 5, BRIGHT)),
    ),
    [130, 830].map((x) => at(x, 226, lantern(0, 0), 1.9)),
  );
}
