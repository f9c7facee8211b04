import { centred, flat, group, INK, mix, oval, rule, wash, WHITE, type Picture } from '../brush';

/** Each element has its own outline and symbol, so that colour is never the only sign. */
function badge(element: string, colour: string, outline: string, symbol: string): Picture {
  return centred(`element_${element}`, 40, () =>
    group(
      wash(outline, [0, mix(colour, WHITE, 0.16)], [1, mix(colour, INK, 0.16)]),
      rule(outline, 2.2, mix(colour, INK, 0.8)),
      symbol,
    ),
  );
}

export const ELEMENTS: Picture[] = [
  badge(
    'metal',
    '#c8962e',
    'M0 -18.5L16.5 -9.5V9.5L0 18.5L-16.5 9.5V-9.5Z',
    flat('M0 -14L4 -8V4H-4V-8Z', WHITE) + rule('M-7 5H7M0 5V12', 3, WHITE) + rule('M0 -8V2', 1.2, '#b07c22'),
  ),
  badge(
    'wood',
    '#43894f',
    'M-17 17V0Q-17 -17 0 -17H17V0Q17 17 0 17Z',
    flat('M0 2C-2 -8 4 -11 12 -11C12 -2 8 2 0 2ZM-1 5C-9 6 -12 1 -12 -5C-5 -6 -1 -2 -1 5Z', WHITE) +
      rule('M1 0Q-2 6 -1 12', 2.8, WHITE),
  ),
  badge(
    'water',
    '#356fa6',
    oval(0, 0, 18),
    flat('M0 -13C4 -6 9 -2 9 4A9 8.5 0 0 1 -9 4C-9 -2 -4 -6 0 -13Z', WHITE) + rule('M-5 4Q-4 8 0 8.5', 1.8, '#356fa6'),
  ),
  badge(
    'fire',
    '#cc4428',
    'M0 -18.5Q14 -6 18.5 15Q0 21 -18.5 15Q-14 -6 0 -18.5Z',
    flat('M0 14C-10 13 -10 4 -6 -1Q-5 2 -3 3C-4 -3 0 -6 0 -11C6 -5 4 -1 5 3Q7 2 7 0C11 7 9 13 0 14Z', WHITE) +
      flat('M0 13Q-5 10 0 4Q5 10 0 13Z', '#e8762e'),
  ),
  badge(
    'earth',
    '#8a5c34',
    'M-13 -16H13L16 -13V13L13 16H-13L-16 13V-13Z',
    flat('M-12 9L-3 -10L2 0L6 -5L12 9Z', WHITE) + rule('M2 0L5 8', 1.4, '#8a5c34'),
  ),
];
