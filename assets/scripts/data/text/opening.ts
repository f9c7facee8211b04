import { TEXTS, type Language, type TextKey } from './index';

/** How the keys begin of what the main screen says in a new game's first minute. */
const OPENING_KEYS: readonly string[] = [];

const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join('');

/** Stands for a text until the face that can spell it has come. */
export const UNSPELT = '…';

export function isOpeningKey(key: TextKey): boolean {
  return OPENING_KEYS.some((start) => key.startsWith(start));
}

/** Those of the chosen texts, once each, and all of printable ASCII. */
export function charactersIn(languages: readonly Language[], isChosen: (key: TextKey) => boolean): string[] {
  const keys = (Object.keys(TEXTS.zh) as TextKey[]).filter(isChosen);
  const texts = languages.flatMap((language) => keys.map((key) => TEXTS[language][key]));
  return Array.from(new Set(PRINTABLE_ASCII + texts.join('').replace(/\n/g, '')));
}
