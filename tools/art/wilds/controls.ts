// The buttons of a land, and what is marked on its ground.
import { ORB_IDS } from '../../../assets/scripts/data/wilds/kit';
import {
  at,
  ball,
  box,
  BRIGHT,
  centred,
  dot,
  filter,
  flame,
  flat,
  form,
  glint,
  GOLD,
  group,
  INK,
  line,
  oval,
} from '../brush';
import { plaque, RED, rule, times, wash, WHITE, type Picture } from '../brush';
import { silhouette } from '../interface/silhouette';
import { tinted } from '../items/subject';
import { orb, pick } from './kit';

const DISCS = { plain: ['#f8edd2', GOLD], on: ['#f8d468', WHITE], main: [RED, BRIGHT], idle: ['#bdb29c', '#8c8068'] };

const ICONS = {
  axe: tinted('wood-axe', '#fdf8ec', '#dcb078'),
  pick: (): string => pick('iron_pick'),
  hand: tinted('grab', '#fdf0d8', '#e8b880'),
  lure: tinted('eye-target', '#fdf0d8', '#e8b880'),
  meal: tinted('bowl-of-rice', '#fdfdfd', '#5c84a8'),
  fight: tinted('crossed-swords', '#fdfdfd', '#b8c8d8'),
  open: tinted('locked-chest', '#fde488', '#c07818'),
  run: tinted('run', '#7cc098', '#2c6a4c'),
  jump: tinted('jump-across', '#80b8e0', '#35629a'),
  ride: tinted('saddle', '#e09858', '#8c3c24'),
  home: tinted('pagoda', '#e07050', '#8c2c20'),
  road: tinted('return-arrow', '#fde488', '#d9bf86'),
  map: tinted('treasure-map', '#f0d498', '#b07c38'),
  paw: tinted('paw-print', '#e0a060', '#8c4c28'),
  book: tinted('open-book', '#90c0d8', '#35629a'),
  pack: tinted('knapsack', '#dcb078', '#80543a'),
  craft: tinted('hammer-nails', '#c8d4dc', '#58687c'),
  flag: tinted('flying-flag', '#fc8c68', '#d03828'),
  sun: tinted('sun', '#fdf0a0', '#f0a028'),
  moon: tinted('moon', '#fdfdfd', '#a8c0f0'),
  pin: tinted('position-marker', '#fc7c60', '#c02418'),
};

const gust = (width: number, colour: string): string =>
  rule('M-28 -6H10A10 10 0 1 0 1 -20M-22 6H20A9 9 0 1 1 12 19M-28 18H-6', width, colour);

const shard = (colour: string): string => form('M-8 22L-11 -6L0 -30L10 -4L8 22Z', colour, 2);
const cluster = (part: string): string => at(-17, 8, part, 0.7, -28) + at(17, 8, part, 0.7, 28) + part;

/** On the Skill button, by the companion's element. */
const STRIKES = {
  fire: (): string => at(0, 31, flame()),
  water: (): string => cluster(shard('#a8dcf4')),
  wood: (): string =>
    cluster(form('M0 26C-20 8 -12 -14 0 -30C12 -14 20 8 0 26Z', '#6cb05c', 2, rule('M0 24V-18', 1.6))),
  earth: (): string => cluster(form('M-15 22L-17 0L-6 -22L10 -16L17 4L13 22Z', '#c09460', 2.2)),
  metal: (): string => line('M-28 -26L28 26', 13) + line('M28 -26L-28 26', 13) + glint(0, 0, 28, BRIGHT),
  wind: (): string => gust(9, INK) + gust(5, '#c8f0e0'),
};

const groundRing = (colour: string): string =>
  flat(oval(0, 20, 42, 20), colour, 0.22) +
  rule(oval(0, 20, 42, 20), 7, INK, 0.5) +
  rule(oval(0, 20, 42, 20), 4, colour);

export const CONTROLS: Picture[] = [
  ...Object.entries(DISCS).map(([look, [face, rim]]) =>
    centred(
      `disc_${look}`,
      128,
      () => dot(0, 3, 60, INK, 0.35) + ball(0, -1, 58, face, 4) + rule(oval(0, -1, 50), 2.2, rim),
    ),
  ),
  ...Object.entries(ICONS).map(([name, draw]) => centred(name, 76, draw)),
  ...Object.entries(STRIKES).map(([element, draw]) => centred(`strike_${element}`, 76, draw)),
  ...ORB_IDS.map((id) => centred(id, 64, () => orb(id))),
  centred('ribbon', 108, () => flat(plaque(-53, -17, 106, 34, 6), INK, 0.92), 36),
  centred(
    'halo',
    112,
    () => filter('soft', flat(plaque(-50, -50, 100, 100), BRIGHT)) + rule(plaque(-51, -51, 102, 102), 4, '#f0a828'),
  ),
  centred('vacancy', 96, () =>
    group(
      flat(plaque(-42, -42, 84, 84), '#8c7858', 0.3),
      rule(plaque(-42, -42, 84, 84), 2.4, '#9c8358'),
      silhouette('paw-print', 0, 0, 34, '#9c8358'),
    ),
  ),
  centred('ring_gold', 96, () => groundRing(BRIGHT)),
  centred('ring_red', 96, () => groundRing('#f05038')),
  centred('warning', 72, () =>
    group(
      flat(box(-34, -34, 68, 68), '#e03020', 0.3),
      times(3, (i) => rule(`M${i * 22 - 34} 32L${i * 22 - 12} -32`, 2, WHITE, 0.35)),
      rule(box(-33, -33, 66, 66), 4.5, WHITE, 0.9),
      rule(box(-33, -33, 66, 66), 2.5, '#d02010'),
    ),
  ),
  centred('warning_core', 72, () => flat(box(-32, -32, 64, 64), '#e02818', 0.55)),
  centred('element_wind', 40, () => {
    const outline = 'M0 -19L19 0L0 19L-19 0Z';
    return wash(outline, [0, '#5cb0a0'], [1, '#2c7870']) + rule(outline, 2.2) + at(0, 0, gust(6, WHITE), 0.36);
  }),
];
