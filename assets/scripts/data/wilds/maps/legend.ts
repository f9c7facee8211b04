import type { Legend, Spot } from '../../world/plan';
import { NODES, type NodeId } from '../nodes';

export const resource = (id: NodeId, prop = NODES[id].prop): Spot => ({ prop, mark: id });

/** What the same characters mean in every land. Each adds its own ground, scenery and beasts. */
export const COMMON: Legend = {
  '=': 'road',
  '~': 'water',
  '-': 'shallows',
  _: 'sand',
  H: 'bridge',
  ':': 'ditch',
  X: 'chasm',
  '@': { terrain: 'road', mark: 'camp' },
  '!': { prop: 'brazier' },
  '?': { prop: 'signpost' },
  i: { prop: 'stone_lantern' },
  T: resource('wood'),
  O: resource('stone'),
  I: resource('iron'),
  C: resource('crystal'),
  J: { prop: 'chest', mark: 'jump' },
  S: { prop: 'chest', mark: 'swim' },
  K: { prop: 'chest', mark: 'climb' },
  G: { prop: 'chest', mark: 'glide' },
};
