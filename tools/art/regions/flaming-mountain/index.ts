import type { Sheet } from '../../brush';

export const FLAMING_MOUNTAIN_SHEETS: Sheet[] = [];
