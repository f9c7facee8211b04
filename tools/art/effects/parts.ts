import {
  at,
  box,
  centred,
  dot,
  flat,
  form,
  group,
  INK,
  line,
  mix,
  oval,
  plaque,
  random,
  rule,
  star,
  times,
  WHITE,
  type Picture,
} from '../brush';
import { character } from '../interface/calligraphy';

export const GILT = '#fbd96b';
export const LEAF = '#6fb35a';
export const WAVE = '#58b4d6';
export const DEEP = '#24669a';
export const FIRE = '#ee6428';
export const CLAY = '#c99a5a';
export const ICE = '#c4ecf6';
export const VENOM = '#9a54b8';
export const IRON = '#566066';
export const SCARLET = '#d8442e';

/** It is drawn facing right, about the point that it is placed by and turns on. Its clear margin costs nothing. */
export const piece = (name: string, width: number, height: number, draw: () => string): Picture => ({
  ...centred(name, width, draw, height),
  trim: true,
});

/** Copies turned evenly about (0, 0). */
export const around = (count: number, draw: (index: number) => string, fromDegrees = 0): string =>
  times(count, (i) => at(0, 0, draw(i), 1, fromDegrees + (i * 360) / count));

/** A brush stroke in colour, edged with ink so that it shows on sky and on a dark boss alike. */
export const swash = (d: string, width: number, colour: string): string =>
  line(d, width + 4) + line(d, width, colour) + line(d, width * 0.3, mix(colour, WHITE, 0.65));

/** A band of even width, edged likewise. */
export const band = (d: string, width: number, colour: string): string => rule(d, width + 4) + rule(d, width, colour);

export const specks = (count: number, inner: number, outer: number, colour: string): string =>
  times(count, () => at(0, 0, dot(random(inner, outer), 0, random(1.2, 2) ** 2, colour), 1, random(0, 360)));

export function starburst(points: number, reach: number, colour: string, heart = WHITE): string {
  const shape = star(points, reach * 0.34, () => random(reach * 0.62, reach));
  return flat(shape, colour) + rule(shape, 2.4) + at(0, 0, flat(shape, heart), 0.55);
}

/** 40 long, from its stalk at (0, 0) to the right. */
export const leaf = (colour = LEAF): string =>
  form('M0 0Q16 -16 40 0Q16 13 0 0Z', colour, 1.8, line('M2 0Q18 -2 34 0', 1.8, mix(colour, INK, 0.5)));

export const droplet = (colour: string): string =>
  form('M0 -17Q13 2 9 9Q0 18 -9 9Q-13 2 0 -17Z', colour, 1.8, line('M-4 1Q-6 7 -2 10', 2.6, WHITE));

export const rock = (colour = CLAY): string =>
  form(
    'M-19 2L-13 -11L-2 -13L5 -17L16 -8L19 6L8 15L-11 13Z',
    colour,
    2.2,
    line('M-2 -12L2 -3L12 0', 1.8) + line('M-13 4L-5 7', 1.6),
  );

/** Overlapping balls with one outline round them all. */
export function billows(balls: readonly (readonly [x: number, y: number, r: number])[], colour: string): string {
  const shade = mix(colour, INK, 0.2);
  return group(
    balls.map(([x, y, r]) => dot(x, y, r + 2.6)),
    balls.map(([x, y, r]) => dot(x, y, r, shade)),
    balls.map(([x, y, r]) => flat(oval(x + r * 0.06, y - r * 0.12, r * 0.88, r * 0.84), colour)),
    balls.map(([x, y, r]) =>
      at(x, y, line('M-12 4C-14 -12 10 -14 10 -2C10 6 -2 6 -1 -1', 2, mix(colour, INK, 0.5)), r / 22),
    ),
  );
}

/** A brushed character with an edge. */
export const word = (text: string, size: number, colour: string, edge = INK): string =>
  times(12, (i) => at(Math.cos(i * 0.524) * 3, Math.sin(i * 0.524) * 3, character(text, size, edge))) +
  character(text, size, colour);

/** An official's seal. */
export const stamp = (text: string, colour: string): string =>
  form(plaque(-46, -46, 92, 92, 6), colour, 2.6, rule(box(-37, -37, 74, 74), 3, WHITE)) + character(text, 66, WHITE);
