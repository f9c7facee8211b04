import type { Sheet } from '../../brush';

export const HEAVEN_RIVER_SHEETS: Sheet[] = [];
