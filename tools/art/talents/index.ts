import { dot, type Sheet } from '../brush';

export const TALENT_SHEET: Sheet = {
  path: 'atlases/talents',
  pictures: [{ name: 'dot', width: 8, height: 8, draw: () => dot(4, 4, 4) }],
};
