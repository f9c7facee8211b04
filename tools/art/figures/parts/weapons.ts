import { BRIGHT, GOLD, JADE, RED, STEEL } from '../../brush/palette';
import { oval } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, group, rule, times } from '../../brush/svg';
import { mirrored } from './face';

// Blades point up from their socket at (0, 0).
const DARK_STEEL = '#8e9ba2';
const EDGE = '#eef0e6';

/** A shaft that stands on (0, 0), with a blade on top. */
export const polearm = (length: number, thickness: number, colour: string, blade: string): string =>
  limb(`M0 -5V${-length}`, thickness, thickness, colour) + at(0, -length, blade);

export const tassel = (colour = RED): string =>
  form(
    'M-4 0C-16 6 -12 20 -20 30L-9 26L-6 34L1 26L9 32Q14 10 4 0Z',
    colour,
    2,
    line('M-3 8L-7 24', 1.4) + line('M3 8L4 22', 1.4),
  );

const socket = (): string => ball(0, 0, 5.5, BRIGHT, 2);

export const spearhead = (tasselColour = RED, steel = STEEL): string =>
  tassel(tasselColour) +
  form('M-3 0L-10 -14Q-4 -28 0 -46Q4 -28 10 -14L3 0Z', steel, 2.4, rule('M0 -4V-38', 1.2)) +
  socket();

export const halberdHead = (): string =>
  group(
    limb('M0 10H16', 2, 2, STEEL),
    limb('M0 24H16', 2, 2, STEEL),
    form('M30 -8C6 0 6 34 30 42C20 28 20 6 30 -8Z', STEEL, 2.2),
    at(0, 0, spearhead(JADE), 0.75),
  );

export const glaiveHead = (): string =>
  group(
    at(0, 6, tassel(), 1.3),
    form(
      'M-7 0L-9 -40L-24 -52L-10 -58Q-10 -92 -26 -124C26 -104 44 -50 22 0Z',
      DARK_STEEL,
      3.4,
      rule('M-26 -124C26 -104 44 -50 22 0', 19, EDGE) + line('M2 -14C16 -24 -6 -38 8 -50Q12 -62 4 -74', 2.6),
    ),
    limb('M-12 0H22', 9, 9, GOLD),
  );

export const tridentHead = (): string =>
  group(
    at(0, 4, tassel(), 1.3),
    mirrored(
      form('M0 0C-34 0 -30 -30 -27 -40Q-27 -54 -34 -68Q-16 -56 -13 -40L-19 -40C-22 -20 -16 -12 0 -12Z', STEEL, 2.8),
    ),
    form('M-4 0V-48L-11 -46Q-3 -66 0 -88Q3 -66 11 -46L4 -48V0Z', STEEL, 2.8),
    ball(0, -4, 9, BRIGHT),
  );

/** A broad sabre, gripped at (0, 0), with its edge to the right. */
export const sabre = (rings = 0): string =>
  group(
    limb('M0 14V-10', 5, 5, RED),
    rule(oval(0, 22, 5), 5.4) + rule(oval(0, 22, 5), 2.2, BRIGHT),
    form(
      'M-6 -12Q-4 -50 -12 -80L-4 -84L-8 -104C26 -86 20 -46 8 -12Z',
      DARK_STEEL,
      2.4,
      rule('M-8 -104C26 -86 20 -46 8 -12', 13, EDGE),
    ),
    times(rings, (i) => {
      const ring = oval(-7 - i * i * 0.3, -26 - i * 12, 5.4, 4.4);
      return rule(ring, 3.6) + rule(ring, 1.6, BRIGHT);
    }),
    limb('M-10 -12H12', 3.4, 3.4, GOLD),
  );
