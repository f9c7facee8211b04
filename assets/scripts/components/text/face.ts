// Labels name a small cut of the text face, which is all that a new game waits for. The whole face follows.
import { Label, TTFFont, type Node } from 'cc';
import { openingCharacters } from '../../data/text/opening';
import { fetched } from '../shell/downloads';

let isWhole = false;
let inSmallCut: Set<string> | undefined;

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

/** Whether the face, as it now is, has every character that is showing under a node. */
export function canSpell(root: Node): boolean {
  if (isWhole) return true;
  const known = (inSmallCut ??= new Set(openingCharacters().concat('\n')));
  const showing = root.getComponentsInChildren(Label).filter(({ enabledInHierarchy }) => enabledInHierarchy);
  return showing.every(({ string }) => Array.from(string).every((character) => known.has(character)));
}
