import { jest } from '@jest/globals';

/** A text's width in ems, with no kerning. */
export type Ruler = (text: string) => number;

/** The browser takes a character that the font lacks from a system font, where most are square. */
const MISSING_EM = 1;

export function fontRuler(ttfPath: string): Ruler {
  // Jest puts the file through fontAdvances.mjs.
  const advances = jest.requireActual<Map<number | undefined, number>>(ttfPath);
  return (text) => {
    let ems = 0;
    for (const character of text) ems += advances.get(character.codePointAt(0)) ?? MISSING_EM;
    return ems;
  };
}

/** A test cannot know the system's fonts, so it takes ASCII as half an em wide. */
export const systemRuler: Ruler = (text) =>
  Array.from(text).reduce((ems, character) => ems + (character <= '~' ? 0.5 : MISSING_EM), 0);
