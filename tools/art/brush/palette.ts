export const PAPER = '#f2e8d3';
export const INK = '#26211c';
export const RED = '#b8362b';
export const GOLD = '#c8962e';
export const JADE = '#3f7d67';
export const WHITE = '#fdf8ec';
export const BRIGHT = '#efc25a';
export const WOOD = '#80543a';
export const SKIN = '#f8dab4';
export const STEEL = '#cfd8d6';

/** Blends two #rrggbb colours: an amount of 0 gives the first, 1 the second. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (colour: string, start: number): number => parseInt(colour.slice(start, start + 2), 16);
  const blended = [1, 3, 5].map((start) => channel(from, start) * (1 - amount) + channel(to, start) * amount);
  return `#${blended.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}
