import { dot, type Sheet } from '../brush';

export const ITEM_SHEET: Sheet = {
  path: 'atlases/items',
  pictures: [{ name: 'dot', width: 8, height: 8, draw: () => dot(4, 4, 4) }],
};
