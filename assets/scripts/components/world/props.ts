import { PROPS, type Prop, type PropId } from '../../data/world/props';
import { PROP_FOOT, PROP_MARGIN, TILE } from '../../data/world/tiling';
import type { Tile } from '../../rules/world';
import type { Standing } from './actors';
import { jitter } from './scatter';
import { propPicture } from './sheets';

export interface PropStamp extends Standing {
  readonly prop: Prop;
}

/** These grew where they are, so each is turned, sized and placed a little differently. */
const WILD: readonly PropId[] = [
  'tree',
  'peach_tree',
  'willow',
  'maple',
  'pine',
  'snow_pine',
  'dead_tree',
  'bamboo',
  'bush',
  'rock',
  'snow_rock',
  'lava_rock',
  'flowers',
  'reeds',
  'mushrooms',
  'lotus',
  'stalagmite',
  'bones',
  'coral',
  'hens',
];

export function propStamp(id: PropId, tile: Tile): PropStamp {
  const prop: Prop = PROPS[id];
  const frame = propPicture(id);
  const isWild = WILD.indexOf(id) >= 0;
  const vary = (purpose: string, most: number): number => (isWild ? jitter(tile, purpose, most) : 0);
  const scale = 1 + vary('size', 11) / 100;
  const x = (tile.x + prop.width / 2) * TILE + vary('across', 9);
  const y = -(tile.y + prop.height) * TILE + PROP_FOOT + vary('down', 5);
  const rise = (frame.originalSize.height / 2 - PROP_MARGIN - PROP_FOOT) * scale;
  return { prop, frame, foot: { x, y }, x, y: y + rise, scale, isFlipped: vary('flip', 50) > 0 };
}
