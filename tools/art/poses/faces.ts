// What a face's features become. Each is drawn at (0, 0) with a radius of 10, and an eye has the nose to its right.
import type { Face } from '../../../assets/scripts/data/puppets';
import { clip, dot, flat, group, INK, line, oval, rule, WHITE } from '../brush';
import { MOUTH, TONGUE } from '../figures/parts/face';

export type Feature = 'eye' | 'mouth';

/** A pale edge keeps the ink in sight on a dark hide. */
const inked = (d: string, width: number): string => rule(d, width + 3, WHITE, 0.75) + rule(d, width);

const opening = (d: string, colour: string, inside: string): string => flat(d, colour) + clip(d, inside) + rule(d, 1.8);

const blazingEye = (): string =>
  group(
    opening(
      'M-12.5 -9L12 0Q9 11 -1 11Q-14 10 -12.5 -9Z',
      WHITE,
      dot(1, 2.5, 5.6, '#e8a51e') + dot(1, 2.5, 3.2) + dot(2.4, 1.4, 1.1, WHITE),
    ),
    line('M-17 -12Q-2 -6 15 1', 6),
  );

export type Features = Record<Feature, () => string>;

export const SERENE: Features = {
  eye: () =>
    opening(
      'M-12 -2Q0 -8 12 0Q8 10 -1 9Q-10 8 -12 -2Z',
      WHITE,
      dot(1, 1, 7, '#c8962e') + dot(1, 1, 3.8) + dot(3.4, 0, 1.6, WHITE),
    ) + line('M-17 -4Q0 -9 14 1', 5),
  mouth: () => opening('M-8 -2Q0 1 8 -3Q7 8 0 8Q-7 7 -8 -2Z', MOUTH, flat(oval(0, 8, 6, 5), TONGUE)),
};

export const FEATURES: Record<Exclude<Face, 'calm'>, Features> = {
  fierce: {
    eye: blazingEye,
    mouth: () =>
      opening(
        'M-11 -4Q0 -7 11 -5Q11 11 0 11Q-11 10 -11 -4Z',
        MOUTH,
        flat(oval(0, 11, 7, 5), TONGUE) + flat('M-12 -8H12V-1.5Q0 -3 -12 -1Z', WHITE),
      ),
  },
  hurt: {
    eye: () => inked('M-9 -7L8 1L-9 7', 4),
    mouth: () =>
      opening('M-12 5Q-11 -7 0 -5Q11 -7 12 5Q12 9 0 6Q-12 9 -12 5Z', WHITE, rule('M-12 1H12M-5 -7V8M4 -7V8', 1, INK)),
  },
  down: {
    eye: () => inked('M-7 -7L7 7M7 -7L-7 7', 3.8),
    mouth: () => opening('M-2 1V8Q3 15 8 8V0Z', TONGUE, rule('M3 1V7', 1)) + inked('M-10 2Q-5 -3 0 0T10 -1', 2.6),
  },
};
