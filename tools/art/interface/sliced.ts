import type { Picture } from '../brush';

/** A nine-sliced picture. Between its borders, a drawing must be the same all along, or stretching smears it. */
export function sliced(
  name: string,
  width: number,
  height: number,
  [top, sides, bottom]: readonly [top: number, sides: number, bottom: number],
  draw: () => string,
): Picture {
  return { name, width, height, draw, border: { top, bottom, left: sides, right: sides } };
}
