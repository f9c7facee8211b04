// These sheets are the Base scene's own. Elsewhere they load when first asked for, and until then give null.
import type { SpriteFrame } from 'cc';
import { BUILDINGS, type BuildingId } from '../../data/base/buildings';
import { isTurned, type Placed } from '../../rules/systems/base';
import { pictures } from '../shell/pictures';

export const sign = (name: string): SpriteFrame | null => pictures.later('base/signs', name);
export const buildingIcon = (id: BuildingId): SpriteFrame | null => pictures.later('beasts/buildings', `icon_${id}`);

export function buildingPicture({ kind, plot }: Placed, level: number): SpriteFrame | null {
  const isEndOn = isTurned(plot) && BUILDINGS[kind].width !== BUILDINGS[kind].depth;
  return pictures.later('beasts/buildings', `${kind}_${String(level)}${isEndOn ? '_turned' : ''}`);
}
