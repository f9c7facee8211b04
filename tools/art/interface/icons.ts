import { at, dot, flat, flip, group, rule, type Picture } from '../brush';
import { silhouette } from './silhouette';

const SIZE = 64;
const PURE_WHITE = '#ffffff';

const BORROWED = {
  settings: 'cog',
  attack: 'broadsword',
  hp: 'hearts',
  defence: 'checked-shield',
  speed: 'wingfoot',
  skill: 'fire-ray',
  train: 'meditation',
  party: 'three-friends',
  road: 'mountain-road',
  lock: 'padlock',
  hourglass: 'hourglass',
  hold: 'camping-tent',
  boss: 'oni',
  gift: 'present',
  might: 'biceps',
  haste: 'sprint',
  weak: 'shattered-sword',
  exposed: 'cracked-shield',
  guard: 'shield',
  taunt: 'shouting',
  stun: 'knocked-out-stars',
  slow: 'snail',
  blind: 'sight-disabled',
  poison: 'poison-bottle',
  silence: 'silence',
  burn: 'small-fire',
  soaked: 'water-drop',
  tied: 'knot',
  scales: 'fish-scales',
  winding: 'time-bomb',
  cued: 'ringing-bell',
  bag: 'knapsack',
  leader: 'monkey',
  inn: 'pagoda',
  star: 'round-star',
  gourd: 'jug',
  story: 'scroll-unfurled',
  wilds: 'paw-print',
};

/** Plain signs: a path and the width of its stroke. */
const SIGNS: Record<string, readonly [path: string, width: number]> = {
  check: ['M10 34L26 49L54 15', 10],
  close: ['M14 14L50 50M50 14L14 50', 10],
  left: ['M42 10L19 32L42 54', 10],
  right: ['M22 10L45 32L22 54', 10],
  plus: ['M10 32H54M32 10V54', 10],
  minus: ['M10 32H54', 10],
  retry: ['M53 39A22 22 0 1 1 51 21M54 7V23H38', 8],
  swap: ['M10 20H54M43 8L55 20L43 30M54 44H10M21 34L9 44L21 56', 7],
  info: ['M5 32a27 27 0 1 0 54 0a27 27 0 1 0 -54 0M32 30V46M32 18.5v1', 6.5],
  warning: ['M32 6L60 56H4ZM32 25V37M32 46.5v.5', 6],
};

const footprint = group(
  flat('M-8 -8C-4 -13 9 -11 9 -3C9 4 6 8 5 15C4 22 -6 22 -6 14C-6 9 -1 7 -3 3C-5 0 -10 -3 -8 -8Z', PURE_WHITE),
  [
    [-6, -16, 3.6],
    [1, -16.5, 2.5],
    [6.2, -14.4, 2.2],
    [10, -10.6, 1.8],
  ].map(([x, y, r]) => dot(x, y, r, PURE_WHITE)),
);

const icon = (name: string, draw: () => string): Picture => ({ name: `icon_${name}`, width: SIZE, height: SIZE, draw });

export const ICONS: Picture[] = [
  ...Object.entries(BORROWED).map(([name, source]) =>
    icon(name, () => silhouette(source, SIZE / 2, SIZE / 2, SIZE, PURE_WHITE)),
  ),
  icon('advance', () => at(17, 40, flip(footprint), 1.1, -6) + at(46, 23, footprint, 1.1, 8)),
  ...Object.entries(SIGNS).map(([name, [path, width]]) => icon(name, () => rule(path, width, PURE_WHITE))),
];
