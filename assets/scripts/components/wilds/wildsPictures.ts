import type { SpriteFrame } from 'cc';
import type { BeastElement } from '../../data/wilds/species';
import { pictures } from '../shell/pictures';

export const controlPicture = (name: string): SpriteFrame => pictures.at('wilds/controls', name);

export function elementBadge(element: BeastElement): SpriteFrame {
  return element === 'wind' ? controlPicture('element_wind') : pictures.ui(`element_${element}`);
}
