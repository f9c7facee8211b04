import { dot, type Sheet } from '../brush';

export const MEDAL_SHEET: Sheet = {
  path: 'atlases/medals',
  pictures: [{ name: 'dot', width: 8, height: 8, draw: () => dot(4, 4, 4) }],
};
