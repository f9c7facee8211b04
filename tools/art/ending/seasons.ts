// The skies of the road east, which lie over a region's own, and what drifts through them.
import { LIGHTS, type LightId, type MoteId } from '../../../assets/scripts/data/east/lights';
import {
  at,
  box,
  cloud,
  dot,
  fade,
  filter,
  flat,
  flip,
  form,
  group,
  line,
  PAPER,
  random,
  times,
  wash,
  WHITE,
  type Picture,
  type Sheet,
} from '../brush';
import { bird } from '../scenery/sky';

const [WIDTH, HEIGHT] = [960, 360];

/** As the land's mist looks under a tint, so that the two meet with no seam. */
function tintedPaper(light: LightId): string {
  const channel = (hex: string, index: number): number => parseInt(hex.slice(1 + index * 2, 3 + index * 2), 16);
  const channels = [0, 1, 2].map((index) => (channel(PAPER, index) * channel(LIGHTS[light].tint, index)) / 255);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

const disc = (x: number, y: number, r: number, colour: string): string =>
  times(3, (i) => dot(x, y, r + 14 + i * 16, colour, 0.1)) + filter('wet', dot(x, y, r, colour, 0.95));
const stars = (count: number): string =>
  times(count, () => dot(random(0, WIDTH), random(0, 230), random(0.8, 2.2), WHITE, 0.9));
const bank = (colour: string, edge: string, y: number): string =>
  times(7, (i) =>
    at(
      i * 160 + random(-30, 30),
      y + random(-26, 26),
      i % 2 ? flip(cloud(colour, edge)) : cloud(colour, edge),
      random(0.9, 1.4),
    ),
  );
const wisps = (colour: string): string =>
  fade(0.7, at(250, 170, cloud(colour, '#b7a27c'), 0.55) + at(760, 140, flip(cloud(colour, '#b7a27c')), 0.5));
const geese = (): string => times(7, (i) => bird(640 - Math.abs(i - 3) * 30, 150 + i * 11, 0.55));

/** The party walks to the right, so the sun now rises before it and sets behind it. */
const SKIES: Record<LightId, readonly [zenith: string, glow: string, things: () => string]> = {
  dusk: ['#5c548c', '#ec9868', () => stars(14) + disc(250, 215, 52, '#d9482e') + wisps('#f4c0a0')],
  autumn: ['#7cacc4', '#f8dca0', () => disc(330, 190, 40, '#fdf0c8') + geese()],
  moon: ['#141c40', '#3c4880', () => stars(90) + disc(400, 190, 46, '#fdf0d0')],
  rain: ['#4c5c6c', '#8498a0', () => fade(0.75, bank('#8c9ca8', '#4c5c6c', 70) + bank('#a8b8bc', '#5c6c78', 150))],
  dawn: ['#9cacdc', '#fcc4b0', () => disc(690, 205, 54, '#f8784c') + wisps('#fff0e4')],
  snow: ['#8c98b4', '#c4cce0', () => disc(420, 190, 36, '#f4f4f8') + fade(0.6, bank('#e0e4f0', '#98a4bc', 90))],
  spring: ['#74b8dc', '#d4ecdc', () => disc(620, 180, 40, '#fff4c0') + wisps(WHITE)],
};

const MOTES: Record<MoteId, () => string> = {
  leaf: () => form('M0 -13L4 -4L12 -7L9 2L13 6L2 8L0 14L-2 8L-13 6L-9 2L-12 -7L-4 -4Z', '#d4542c', 1.4),
  firefly: () => group(dot(0, 0, 11, '#f4f49c', 0.18), dot(0, 0, 6, '#f4f49c', 0.4), dot(0, 0, 2.8, '#ffffd8')),
  drop: () => line('M4 -19L-4 19', 3, WHITE, 0.85),
  flake: () => dot(0, 0, 7, '#7c8cb0', 0.3) + dot(0, 0, 5.4, '#ffffff'),
  petal: () => flat('M0 10C-12 2 -8 -10 -2 -9L0 -6L2 -9C8 -10 12 2 0 10Z', '#f48ca8') + dot(0, 4, 2.4, '#fde0e8'),
};

function skyPicture(light: LightId): Picture {
  const [zenith, glow, things] = SKIES[light];
  const draw = (): string =>
    wash(box(0, 0, WIDTH, HEIGHT), [0, zenith], [0.52, glow], [0.92, tintedPaper(light)]) + things();
  return { name: `sky_${light}`, width: WIDTH, height: HEIGHT, draw };
}

export const SEASON_SHEET: Sheet = {
  path: 'east/scenery',
  pictures: [
    ...(Object.keys(SKIES) as LightId[]).map(skyPicture),
    ...Object.entries(MOTES).map(([name, draw]) => ({ name, width: 40, height: 40, draw: () => at(20, 20, draw()) })),
  ],
};
