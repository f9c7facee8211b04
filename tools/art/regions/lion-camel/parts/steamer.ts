import { ball, form, rule, times, WOOD } from '../../../brush';

/** One tier of a bamboo steamer, 88 across and 30 tall, whose top is at `y`. */
export const steamerTier = (y: number): string =>
  form(
    `M-44 ${y}Q0 ${y + 8} 44 ${y}v28q-44 10 -88 0Z`,
    '#dcb468',
    2.6,
    rule(`M-44 ${y + 6}q44 9 88 0M-44 ${y + 23}q44 9 88 0`, 1.4, WOOD) +
      rule(`M-33 ${y + 11}v11M-28 ${y + 12}v11`, 1.8, WOOD),
  );

/** Its rim is at `y`. */
export const steamerLid = (y: number): string =>
  ball(0, y - 26, 6, WOOD, 2) +
  form(
    `M-47 ${y}Q0 ${y - 48} 47 ${y}Q0 ${y + 10} -47 ${y}Z`,
    '#c89c50',
    2.6,
    times(7, (i) => rule(`M0 ${y - 26}L${i * 14 - 42} ${y + 6}`, 1.2, WOOD)),
  );
