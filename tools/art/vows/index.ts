import type { Sheet } from '../brush';

export const VOW_SHEET: Sheet = { path: 'atlases/vows', pictures: [] };
