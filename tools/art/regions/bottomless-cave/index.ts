import type { Sheet } from '../../brush';

export const BOTTOMLESS_CAVE_SHEETS: Sheet[] = [];
