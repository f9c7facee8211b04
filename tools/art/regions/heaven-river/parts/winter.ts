import { WHITE } from '../../../brush/palette';
import { form } from '../../../brush/strokes';
import { at, flat, rule, times } from '../../../brush/svg';

export const ICE = '#bfe4f0';

export const snowflake = (x: number, y: number, r: number, colour = WHITE): string =>
  times(6, (i) => at(x, y, rule('M0 0V-10M-3 -9L0 -6L3 -9', 1.6, colour), r / 10, i * 60));

/** A shard of ice, 50 long, that points up from (0, 0). */
export const shard = (x: number, y: number, scale: number, turn: number): string =>
  at(x, y, form('M-7 0L-11 -32L0 -50L11 -32L7 0Z', ICE, 2, flat('M0 0V-50L11 -32L7 0Z', WHITE, 0.7)), scale, turn);
