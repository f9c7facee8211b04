// Every function here returns SVG text; `d` is always path data.
import { INK } from './palette';
import { oval } from './shapes';

export type Stop = readonly [offset: number, colour: string, opacity?: number];

let nextId = 0;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const group = (...parts: (string | readonly string[])[]): string => parts.flat().join('');

export const at = (x: number, y: number, body: string, scale = 1, turnDegrees = 0): string =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${turnDegrees})">${body}</g>`;

export const stretched = (x: number, y: number, body: string): string => `<g transform="scale(${x} ${y})">${body}</g>`;

export const flip = (body: string): string => stretched(-1, 1, body);

export const fade = (opacity: number, body: string): string => `<g opacity="${opacity}">${body}</g>`;

export const flat = (d: string, colour: string, opacity = 1): string =>
  `<path d="${d}" fill="${colour}" fill-opacity="${opacity}"/>`;

/** A line of even width, for patterns and frames. */
export const rule = (d: string, width: number, colour = INK, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`;

export const dot = (x: number, y: number, r: number, colour = INK, opacity = 1): string =>
  flat(oval(x, y, r), colour, opacity);

export function clip(d: string, body: string): string {
  const id = `c${nextId++}`;
  return `<clipPath id="${id}"><path d="${d}"/></clipPath><g clip-path="url(#${id})">${body}</g>`;
}

/** Fills a path with a gradient from top to bottom. */
export function wash(d: string, ...stops: Stop[]): string {
  const id = `g${nextId++}`;
  const list = stops.map(
    ([offset, colour, opacity = 1]) => `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${list.join('')}</linearGradient>${flat(d, `url(#${id})`)}`;
}
