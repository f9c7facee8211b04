import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { isBrushKey, LANGUAGES } from '../../assets/scripts/data/text';
import { charactersIn, openingCharacters, SIGNS } from '../../assets/scripts/data/text/opening';
import { ASSETS_DIR } from '../creator/assetFiles';
import { bundledPath } from '../creator/bundles';
import { withPlainOne } from './plainOne';
import { SERIF, SOURCE_FONTS } from './sources';

type Face = keyof typeof SOURCE_FONTS;

export const FACES: readonly Face[] = ['text', 'text_whole', 'tale', 'brush_zh', 'brush_en'];

const CHARACTERS: Record<Face, () => string[]> = {
  text: openingCharacters,
  text_whole: () => [...charactersIn(LANGUAGES, (key) => !key.startsWith('script.')), ...SIGNS],
  tale: () => [...charactersIn(LANGUAGES, (key) => /^(script|speaker|story|gold|number)\./.test(key)), ...SIGNS],
  brush_zh: () => charactersIn(['zh'], isBrushKey),
  brush_en: () => charactersIn(['en'], isBrushKey),
};
/** The licence's entries in the name table, which the OFL asks every copy to carry with the copyright notice. */
const LICENCE_NAME_IDS = [13, 14];

export const fontFile = (face: Face): string => join(ASSETS_DIR, `${bundledPath(`fonts/${face}`)}.ttf`);

/** Every character that the game can set in a face, once each. */
export function charactersOf(face: Face): string[] {
  return [...new Set(CHARACTERS[face]())];
}

export function cutFont(face: Face): Promise<Buffer> {
  const source = readFileSync(SOURCE_FONTS[face]);
  return subsetFont(SOURCE_FONTS[face] === SERIF ? withPlainOne(source) : source, charactersOf(face).join(''), {
    targetFormat: 'truetype',
    preserveNameIds: LICENCE_NAME_IDS,
    // Other features would pull in vertical and full-width forms that no label uses.
    keepFeatures: ['kern'],
    noHinting: true,
  });
}
