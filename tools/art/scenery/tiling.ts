import { at } from '../brush';

export const LAYER_WIDTH = 960;

/**
 * Places a drawing at x, and again at the far edge if it reaches over the near one, so that the layer tiles.
 * Filters belong inside the drawing: their noise then moves with each copy.
 */
export function wrapped(x: number, reach: number, drawing: string): string {
  return [x - LAYER_WIDTH, x, x + LAYER_WIDTH]
    .filter((centre) => centre + reach > 0 && centre - reach < LAYER_WIDTH)
    .map((centre) => at(centre, 0, drawing))
    .join('');
}
