import {
  at,
  ball,
  BRIGHT,
  dot,
  flat,
  form,
  group,
  INK,
  limb,
  line,
  oval,
  random,
  rule,
  times,
  WHITE,
} from '../../brush';
import { bambooStalk, deadTree, grass, pine } from '../../scenery/plants';
import { lilyPad } from '../ground/trifles';
import { crown, type Drawing, LEAF, shade, SNOW, stone } from './parts';

const BARK = '#6b4c38';
const ROCK = '#93a39c';

const trunk = (width = 13): string =>
  shade(40) +
  limb('M1 -44Q-14 -58 -24 -80', 6, 3, BARK) +
  limb('M2 -54Q16 -66 24 -86', 6, 3, BARK) +
  limb('M0 0C5 -24 -6 -44 3 -84', width, width / 2, BARK) +
  grass(-16, 5, '#4a6044');

const canopy = (dark: string, light: string): string =>
  crown(-27, -88, 30, 22, dark) +
  crown(28, -92, 30, 23, dark) +
  crown(0, -120, 37, 27, light) +
  crown(-2, -90, 26, 17, light);

export const shrub = (colour: string): string =>
  shade(32) + crown(-13, -17, 19, 16, colour) + crown(14, -16, 18, 15, colour) + crown(0, -31, 21, 16, colour);

const petals = (x: number, y: number, colour: string): string =>
  times(5, (i) => at(x, y, form(oval(0, -4.6, 3.6, 4.2), colour, 0.9), 1, i * 72)) + dot(x, y, 2.4, BRIGHT);

const toadstool = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    limb('M0 0V-14', 5, 4, WHITE) +
      form(
        'M-15 -13Q-12 -30 0 -30T15 -13Q0 -9 -15 -13Z',
        '#d8603c',
        1.8,
        dot(-5, -21, 2.4, WHITE) + dot(6, -19, 2, WHITE),
      ),
    scale,
  );

const bough = (y: number, w: number): string =>
  form(
    `M0 ${y - 46}Q${w * 0.4} ${y - 14} ${w} ${y}Q${w / 2} ${y + 9} 0 ${y + 4}Q${-w / 2} ${y + 9} ${-w} ${y}Q${-w * 0.4} ${y - 14} 0 ${y - 46}Z`,
    '#3f6660',
    2.2,
    flat(
      `M${-w} ${y - 50}H${w}V${y - 12}q${-w / 3} 12 ${-w / 1.5} -2q${-w / 3} 12 ${-w / 1.5} 0q${-w / 3} 12 ${-w / 1.5} 0Z`,
      SNOW,
    ),
  );

export const PLANTS = {
  tree: () => trunk() + canopy('#4c8060', '#74a468'),
  maple: () =>
    trunk(11) +
    canopy('#b8502e', '#e08a3c') +
    times(5, () => flat(oval(random(-34, 34), random(-4, 10), 3.4, 2), '#d06a30')),
  peach_tree: () =>
    group(
      [
        [-28, -88, 30],
        [28, -92, 30],
        [0, -114, 36],
      ].map(([x, y, r]) => flat(oval(x, y, r, r * 0.85), '#f0b0b0', 0.85)),
      trunk(10),
      times(84, (i) =>
        at(
          0,
          -98,
          dot(random(8, 52), 0, random(2.4, 4.8), ['#e2707a', WHITE, '#f4c4c4', '#ee98a0'][i % 4]),
          1,
          random(-205, 25),
        ),
      ),
      times(7, () => flat(oval(random(-36, 36), random(-4, 10), 3, 1.8), '#ee98a0')),
    ),
  willow: () =>
    trunk(14) +
    crown(0, -114, 44, 24, '#8ab070') +
    times(30, (i) =>
      line(
        `M${(i - 14.5) * 2.4} ${-128 + Math.abs(i - 14.5)}q${(i - 14.5) * 1.7} 8 ${(i - 14.5) * 1.6} ${random(56, 92)}`,
        4,
        ['#4f8058', '#a4c47c', '#76a064'][i % 3],
      ),
    ),
  pine: () => shade(38) + at(0, 0, pine(), 1.1),
  snow_pine: () => shade(38) + limb('M0 0V-30', 11, 9, BARK) + bough(-28, 46) + bough(-60, 37) + bough(-92, 26),
  dead_tree: () => shade(26) + at(0, 0, deadTree(), 1.1),
  bamboo: () =>
    shade(32) +
    times(5, (i) =>
      at(
        -24 + i * 12,
        (i % 2) * 7 - 3,
        bambooStalk(random(120, 165), (i - 2) * 6, i % 2 ? '#3f7d5c' : '#2f6450'),
        0.92,
      ),
    ),
  bush: () => shrub(LEAF),
  rock: () =>
    shade(34) +
    stone(-3, 0, 29, 42, ROCK, flat(oval(-6, -38, 14, 5), '#4f8468', 0.8)) +
    stone(23, 7, 11, 13, '#a8b4a8') +
    grass(-30, 6, '#4a6044'),
  snow_rock: () =>
    shade(34) + stone(0, 0, 31, 44, '#8498ac', flat('M-34 -50H34V-24q-10 8 -20 -2q-12 10 -24 0q-12 8 -24 0Z', SNOW)),
  lava_rock: () =>
    shade(34) +
    stone(
      0,
      0,
      30,
      50,
      '#54444a',
      line('M-8 -48L2 -30L-6 -18L4 0', 5, '#ff8a30') + line('M2 -30L20 -20', 3.4, '#ffc050'),
    ),
  log: () =>
    shade(34) +
    limb('M-26 -12L24 -10', 20, 20, '#8a6444') +
    line('M-24 -14h30', 1.6, INK, 0.6) +
    form(oval(26, -10, 8, 12), '#e0c08c', 1.8, rule(oval(26, -10, 3.5, 6), 1, BARK)) +
    flat(oval(-10, -21, 12, 3.4), LEAF),
  flowers: () =>
    group(
      [-20, -2, 16].map((x) => grass(x, 0, '#3f6d4a')),
      [
        [-20, -22, '#f08a94'],
        [2, -33, WHITE],
        [21, -21, '#f6d060'],
        [-3, -12, '#d8607a'],
      ].map(
        ([x, y, colour]) => line(`M${x} ${y}q3 10 0 20`, 2.2, '#3f6d4a') + petals(Number(x), Number(y), String(colour)),
      ),
    ),
  reeds: () =>
    times(9, (i) =>
      at(
        -20 + i * 5,
        random(-4, 4),
        line('M0 0Q1 -30 6 -54', 2.8, i % 2 ? '#6a8450' : '#48684a') +
          (i % 3 ? '' : line('M5 -48q3 -12 11 -18', 8, '#d8bc88')),
        random(0.75, 1.1),
        (i - 4) * 4,
      ),
    ),
  mushrooms: () => toadstool(-12, -8, 1.1) + toadstool(13, 0, 0.8) + toadstool(-2, 5, 0.5),
  lotus: () =>
    at(-15, -10, lilyPad(), 1.2) +
    at(16, -30, lilyPad()) +
    group(
      [-52, 52, -25, 25, 0].map((turn) => at(6, -14, form('M0 0Q-10 -10 0 -23Q10 -10 0 0Z', '#f4b0ac', 1.3), 1, turn)),
    ) +
    ball(6, -15, 2.6, BRIGHT, 1),
} satisfies Record<string, Drawing>;
