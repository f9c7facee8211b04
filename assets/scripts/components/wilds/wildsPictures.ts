import type { SpriteFrame } from 'cc';
import type { BeastElement } from '../../data/wilds/species';
import { isOverlord, type BeastKind } from '../../rules/systems/wilds';
import { pictures } from '../shell/pictures';

export const controlPicture = (name: string): SpriteFrame => pictures.at('wilds/controls', name);
const sheetOf = (kind: BeastKind): string => (isOverlord(kind) ? 'wilds/overlords' : 'beasts/figures');

export const beastFigure = (kind: BeastKind): SpriteFrame | null => pictures.later(sheetOf(kind), kind);
export const beastPortrait = (kind: BeastKind): SpriteFrame | null => pictures.later(sheetOf(kind), `portrait_${kind}`);

export function elementBadge(element: BeastElement): SpriteFrame {
  return element === 'wind' ? controlPicture('element_wind') : pictures.ui(`element_${element}`);
}
