import { TEXTS, type Language, type TextKey } from './index';

/** What the main screen says in a new game, up to its first boss. */
const OPENING_KEYS = [
  /^(game\.load|number\.|time\.|gold\.|rarity\.|stage\.(ordinary|boss)$|effect\.list$)/,
  /^(battle|forecast|train|knee|share)\.|^(odds\.win|leader\.share|hero\.(level|joins)|toast\.joined)$/,
  /^(party|tab\.road|hub)\.title$|^feature\.(warehouse|talents|story|wilds)\.name$/,
  /^guide\.(greeting\.title|skip|welcome|claim)$|^lesson\.train$|^level\.double_fork_ridge\.name$/,
  /^hero\.(wukong|tang_monk|hunter_liu|earth_god|bajie)\.(skill\.)?name$/,
  /^enemy\.((hill_wolf|toad_imp|mushroom_sprite)\.name$|general_yin\.)/,
];

const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join('');

/** Components write these themselves. */
export const SIGNS = ['·', '×', '÷', '…'];

function isOpeningKey(key: TextKey): boolean {
  return OPENING_KEYS.some((pattern) => pattern.test(key));
}

/** Those of the chosen texts, once each, and all of printable ASCII. */
export function charactersIn(languages: readonly Language[], isChosen: (key: TextKey) => boolean): string[] {
  const keys = (Object.keys(TEXTS.zh) as TextKey[]).filter(isChosen);
  const texts = languages.flatMap((language) => keys.map((key) => TEXTS[language][key]));
  return Array.from(new Set(PRINTABLE_ASCII + texts.join('').replace(/\n/g, '')));
}

/** The small cut of the text face. English has so few characters that it is all there, and never waits for the rest. */
export function openingCharacters(): string[] {
  const english = charactersIn(['en'], (key) => !key.startsWith('script.'));
  return Array.from(new Set([...english, ...charactersIn(['zh'], isOpeningKey), ...SIGNS]));
}
