import { execFileSync } from 'node:child_process';

/** A text's width in ems, with no kerning. */
export type Ruler = (text: string) => number;

/** The browser takes a character that the font lacks from a system font, where most are square. */
const MISSING_EM = 1;

// fontkit is an ES module, which Jest cannot load, so a child process reads the font.
const PRINT_ADVANCES = `
  const font = require('fontkit').openSync(process.argv[1]);
  const advanceOf = (code) => [code, font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm];
  process.stdout.write(JSON.stringify(font.characterSet.map(advanceOf)));`;

const rulers = new Map<string, Ruler>();

export function fontRuler(ttfPath: string): Ruler {
  const ruler = rulers.get(ttfPath) ?? readRuler(ttfPath);
  rulers.set(ttfPath, ruler);
  return ruler;
}

function readRuler(ttfPath: string): Ruler {
  const json = execFileSync(process.execPath, ['--eval', PRINT_ADVANCES, ttfPath], {
    cwd: __dirname,
    encoding: 'utf8',
  });
  const advances = new Map<number | undefined, number>(JSON.parse(json));
  return (text) =>
    Array.from(text).reduce((sum, character) => sum + (advances.get(character.codePointAt(0)) ?? MISSING_EM), 0);
}
