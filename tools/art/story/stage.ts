// What the cutscenes are staged with. A scene is drawn 960 × 640, with its horizon at 350.
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { at, box, flat, flip, form, group, INK, oval, PAPER, random, RED, reseed, rule, times, WHITE } from '../brush';
import type { Figure } from '../figures/figure';
import { heroFigure } from '../figures/heroes';
import { ground } from '../scenery/ground';
import { farRange, middleRange } from '../scenery/ranges';
import type { Region, RegionPalette } from '../scenery/region';
import { sky } from '../scenery/sky';
import { figureOf } from '../world/folk/parts';
import { PEOPLE } from '../world/folk/people';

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

export const person = (id: keyof typeof PEOPLE, x: number, y: number, size = 1.7): string =>
  stand(figureOf(PEOPLE[id]), x, y, size);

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
