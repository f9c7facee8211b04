import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { charactersOf, cutFont, FACES, fontFile } from '../../tools/fonts/faces';

/** fontkit is an ES module, which Jest cannot load, so a child process reads the font. */
function charactersIn(file: string): string {
  const script = `process.stdout.write(String.fromCodePoint(...require('fontkit').openSync(process.argv[1]).characterSet))`;
  return execFileSync(process.execPath, ['--eval', script, file], { cwd: __dirname, encoding: 'utf8' });
}

describe.each(FACES)('the %s face', (face) => {
  it('has every character that the game sets in it', () => {
    const present = charactersIn(fontFile(face));
    expect(charactersOf(face).filter((character) => !present.includes(character))).toEqual([]);
  });

  it('is up to date with the text (if not, run `npm run fonts`)', async () => {
    expect(readFileSync(fontFile(face)).equals(await cutFont(face))).toBe(true);
  });
});

it('cuts the brush face for names, and for the digits and letters of any label', () => {
  expect(charactersOf('brush_zh')).toEqual(expect.arrayContaining([...'孙行者 09Az~']));
});
