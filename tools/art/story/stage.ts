// What the cutscenes are staged with. A scene is drawn 960 × 640, with its horizon at 350.
import type { HeroId } from '../../../assets/scripts/data/heroes';
import {
  at,
  box,
  BRIGHT,
  cloud,
  dot,
  flat,
  flip,
  form,
  group,
  INK,
  oval,
  PAPER,
  random,
  RED,
  reseed,
  rule,
  times,
  wash,
  WHITE,
} from '../brush';
import type { Figure } from '../figures/figure';
import { heroFigure } from '../figures/heroes';
import { BOSS_FIGURES as EMBER_BOSSES } from '../regions/flaming-mountain/bosses';
import { BOSS_FIGURES as RIVER_BOSSES } from '../regions/heaven-river/bosses';
import { ORDINARY_FIGURES as RIVER_FOES } from '../regions/heaven-river/enemies';
import { BOSS_FIGURES as THORN_BOSSES } from '../regions/thorn-ridge/bosses';
import { ground } from '../scenery/ground';
import { farRange, middleRange } from '../scenery/ranges';
import type { Region, RegionPalette } from '../scenery/region';
import { sky } from '../scenery/sky';
import { figureOf } from '../world/folk/parts';
import { PEOPLE } from '../world/folk/people';
import { BUILDINGS } from '../world/props/buildings';
import { DUNGEON } from '../world/props/dungeon';
import { PLANTS } from '../world/props/plants';
import { VILLAGE } from '../world/props/village';
import { FAR_PEOPLE } from './folk';
import { FAR_DRAWINGS } from './props';

const PROPS = { ...BUILDINGS, ...DUNGEON, ...PLANTS, ...VILLAGE, ...FAR_DRAWINGS };
const DEMONS = { ...RIVER_FOES, ...RIVER_BOSSES, ...THORN_BOSSES, ...EMBER_BOSSES };
const EVERYONE = { ...PEOPLE, ...FAR_PEOPLE };

export const SCENE = box(0, 0, 960, 640);

export function landscape({ seed, palette }: Region, tints: Partial<RegionPalette> = {}): string {
  const colours = { ...palette, ...tints };
  reseed(seed);
  return group(sky(colours), farRange(colours), middleRange(colours), at(0, 330, ground(colours)));
}

/** A negative size turns the figure to face left. */
export function stand(figure: Figure, x: number, y: number, size: number): string {
  const body = size < 0 ? flip(figure.body()) : figure.body();
  const tall = Math.abs(size);
  return flat(oval(x, y, 36 * tall, 8 * tall), INK, 0.16) + at(x, y, body, figure.scale * tall);
}

export const hero = (id: HeroId, x: number, y: number, size = 1.3): string => stand(heroFigure(id), x, y, size);

export const person = (id: keyof typeof EVERYONE, x: number, y: number, size = 1.7): string =>
  stand(figureOf(EVERYONE[id]), x, y, size);

export const demon = (id: keyof typeof DEMONS, x: number, y: number, size: number): string =>
  stand(DEMONS[id], x, y, size);

export const letter = (x: number, y: number, scale: number, turnDegrees: number): string =>
  at(x, y, form(box(-13, -22, 26, 44), WHITE, 2, flat(box(-5, -16, 10, 32), RED)), scale, turnDegrees);

/** Tied with red cord, and about 110 wide. */
export const bundle = (x: number, y: number, scale: number, turnDegrees = 0): string =>
  at(
    x,
    y,
    group(
      times(6, (i) => form(box(-52 + random(-5, 5), 24 - i * 12, 104, 13), i % 2 ? WHITE : PAPER, 2)),
      rule('M0 -36V37M0 -36q-30 -26 -26 -4zq30 -26 26 -4z', 5, RED),
    ),
    scale,
    turnDegrees,
  );

export const DUSK = {
  zenith: '#6c6494',
  glow: '#e8a078',
  sun: '#fdf0d0',
  farPeaks: '#8c84a4',
  middlePeaks: '#5c5878',
  verge: '#9c9888',
  soil: '#b8a890',
};

export const prop = (id: keyof typeof PROPS, x: number, y: number, scale = 1.4): string => at(x, y, PROPS[id](), scale);
export const nightfall = (opacity: number): string =>
  wash(SCENE, [0, '#141c40', opacity], [1, '#282448', opacity * 0.6]);
export const glow = (x: number, y: number): string => times(4, (i) => dot(x, y, 26 + i * 16, BRIGHT, 0.1));
export const specks = (count: number, depth: number, size: number): string =>
  times(count, () => dot(random(0, 960), random(0, depth), random(size / 3, size), WHITE, 0.9));
export const clouds = (y: number, scale: number): string =>
  times(7, (i) => at(i * 160 + random(-20, 20), y + random(-18, 18), i % 2 ? flip(cloud()) : cloud(), scale));
