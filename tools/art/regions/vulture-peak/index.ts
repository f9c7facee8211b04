import type { Sheet } from '../../brush';

export const VULTURE_PEAK_SHEETS: Sheet[] = [];
