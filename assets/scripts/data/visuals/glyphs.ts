/** The picture of each character that a number in a fight can have. */
export const GLYPHS: Readonly<Record<string, string>> = {
  0: 'digit_0',
  1: 'digit_1',
  2: 'digit_2',
  3: 'digit_3',
  4: 'digit_4',
  5: 'digit_5',
  6: 'digit_6',
  7: 'digit_7',
  8: 'digit_8',
  9: 'digit_9',
  '.': 'digit_point',
  ',': 'digit_comma',
  '+': 'digit_plus',
  '-': 'digit_minus',
  '%': 'digit_percent',
  '!': 'digit_bang',
  K: 'digit_thousand',
  M: 'digit_million',
  B: 'digit_billion',
  万: 'digit_wan',
  亿: 'digit_yi',
};

/** The width of a picture's outline, by which it overhangs its neighbours. */
export const GLYPH_EDGE = 4;
