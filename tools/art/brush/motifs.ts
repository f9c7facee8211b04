import { WHITE } from './palette';
import { star } from './shapes';
import { form, line } from './strokes';
import { at, dot, flat, group } from './svg';

/** A scrolled cloud, centred near (0, 0), with its tail to the left. */
export const cloud = (colour = WHITE, edge = '#8a7454'): string =>
  group(
    flat(
      'M-92 14Q-62 12 -50 2C-62 -16 -38 -30 -24 -19C-22 -44 18 -44 21 -20C40 -32 60 -14 50 0C68 2 64 24 44 22C34 32 12 32 4 24C-10 32 -28 28 -34 20Q-60 24 -92 14Z',
      colour,
    ),
    line('M-92 14Q-62 12 -50 2C-62 -16 -38 -30 -24 -19C-14 -10 -24 2 -32 -5', 3, edge),
    line('M-24 -19C-22 -44 18 -44 21 -20C22 -2 -2 0 -4 -13C-4 -22 8 -22 8 -15', 3.2, edge),
    line('M21 -20C40 -32 60 -14 50 0C44 9 31 5 35 -4', 3, edge),
    line('M50 0C68 2 64 24 44 22C34 32 12 32 4 24C-10 32 -28 28 -34 20Q-60 24 -92 14', 3, edge),
  );

/** A tongue of fire, 62 tall, rising from (0, 0). */
export const flame = (colour = '#e2572b'): string =>
  form(
    'M0 0C-24 -2 -24 -24 -14 -38Q-12 -28 -7 -27C-10 -42 2 -48 0 -62C16 -50 12 -38 14 -30Q19 -33 19 -40C28 -20 22 -2 0 0Z',
    colour,
    2,
    flat('M0 0C-14 -4 -10 -16 -6 -20Q0 -16 2 -34C14 -20 16 -4 0 0Z', '#fbd96b'),
  );

export const glint = (x: number, y: number, r: number, colour: string): string =>
  at(
    x,
    y,
    flat(
      star(4, r * 0.26, () => r),
      colour,
    ) + dot(0, 0, r * 0.16, WHITE),
  );

/** A lotus that opens upwards from (0, 0), 40 tall. */
export const lotus = (colour: string): string =>
  group(
    [-76, 76, -40, 40, 0].map((turn) =>
      at(0, 0, form('M0 0Q-20 -18 0 -40Q20 -18 0 0Z', colour, 1.8, line('M0 -4V-28', 5, WHITE, 0.7)), 1, turn),
    ),
  );
