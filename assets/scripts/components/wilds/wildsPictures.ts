import type { SpriteFrame } from 'cc';
import type { BeastElement } from '../../data/wilds/species';
import type { BeastKind } from '../../rules/systems/wilds';
import { pictures } from '../shell/pictures';

export const controlPicture = (name: string): SpriteFrame => pictures.at('wilds/controls', name);
export const beastFigure = (kind: BeastKind): SpriteFrame => pictures.at('beasts/figures', kind);
export const beastPortrait = (kind: BeastKind): SpriteFrame => pictures.at('beasts/figures', `portrait_${kind}`);

export function elementBadge(element: BeastElement): SpriteFrame {
  return element === 'wind' ? controlPicture('element_wind') : pictures.ui(`element_${element}`);
}
