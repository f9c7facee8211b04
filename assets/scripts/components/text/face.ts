// Labels name a small cut of the text face, which is all that a new game waits for. The whole face follows.
import { TTFFont } from 'cc';
import { LANGUAGES } from '../../data/text';
import { charactersIn, isOpeningKey, SIGNS, UNSPELT } from '../../data/text/opening';
import { fetched } from '../shell/downloads';

let isWhole = false;
let openingCharacters: Set<string> | undefined;

export function hasWholeFace(): boolean {
  return isWhole;
}

/** Asks for the whole face, and says whether it is here. */
export function fetchWholeFace(): boolean {
  const [cut, whole] = ['fonts/text', 'fonts/text_whole'].map((path) => fetched(path, TTFFont));
  if (isWhole || !cut || !whole) return isWhole;
  // A font is only the name of a face, so this one change reaches every label, even in prefabs that are yet to be made.
  cut._nativeAsset = whole._nativeAsset;
  return (isWhole = true);
}

/** A text that has a character which the face still lacks is held back: every view redraws when the rest comes. */
export function spelt(text: string): string {
  if (isWhole) return text;
  const known = (openingCharacters ??= new Set(charactersIn(LANGUAGES, isOpeningKey).concat(SIGNS, '\n')));
  return Array.from(text).every((character) => known.has(character)) ? text : UNSPELT;
}
