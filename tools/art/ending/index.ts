import type { Sheet } from '../brush';

export const ENDING_SHEET: Sheet = { path: 'atlases/ending', pictures: [] };
