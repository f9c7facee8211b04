import type { SpriteFrame } from 'cc';
import { FAR_PROPS, type PropId } from '../../data/world/props';
import { pictures } from '../shell/pictures';

/** A map that has any of these props is not shown until this has loaded. */
export const FAR_PROPS_SHEET = 'story/props';

export const groundPicture = (name: string): SpriteFrame => pictures.at('world/ground', name);
export const propPicture = (id: PropId): SpriteFrame =>
  pictures.at(id in FAR_PROPS ? FAR_PROPS_SHEET : 'world/props', id);
export const markPicture = (name: string): SpriteFrame => pictures.at('world/marks', name);
