import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { isBrushKey, LANGUAGES, TEXTS, type Language, type TextKey } from '../../assets/scripts/data/text';
import { ASSETS_DIR } from '../creator/assetFiles';
import { bundledPath } from '../creator/bundles';
import { SOURCE_FONTS } from './sources';

type Face = keyof typeof SOURCE_FONTS;

export const FACES: readonly Face[] = ['text', 'tale', 'brush_zh', 'brush_en'];

const LANGUAGES_OF: Record<Face, readonly Language[]> = {
  text: LANGUAGES,
  tale: LANGUAGES,
  brush_zh: ['zh'],
  brush_en: ['en'],
};
const IS_SET_IN: Record<Face, (key: TextKey) => boolean> = {
  text: (key) => !key.startsWith('script.'),
  tale: (key) => /^(script|speaker|story|gold|number)\./.test(key),
  brush_zh: isBrushKey,
  brush_en: isBrushKey,
};
const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).join('');
/** The licence's entries in the name table, which the OFL asks every copy to carry with the copyright notice. */
const LICENCE_NAME_IDS = [13, 14];

export const fontFile = (face: Face): string => join(ASSETS_DIR, `${bundledPath(`fonts/${face}`)}.ttf`);

/** Every character that the game can set in a face, once each. */
export function charactersOf(face: Face): string[] {
  const keys = (Object.keys(TEXTS.zh) as TextKey[]).filter(IS_SET_IN[face]);
  const words = LANGUAGES_OF[face].flatMap((language) => keys.map((key) => TEXTS[language][key]));
  return [...new Set(PRINTABLE_ASCII + words.join('').replaceAll('\n', ''))];
}

export function cutFont(face: Face): Promise<Buffer> {
  return subsetFont(readFileSync(SOURCE_FONTS[face]), charactersOf(face).join(''), {
    targetFormat: 'truetype',
    preserveNameIds: LICENCE_NAME_IDS,
    // Other features would pull in vertical and full-width forms that no label uses.
    keepFeatures: ['kern'],
    noHinting: true,
  });
}
