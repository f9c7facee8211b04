import type { Sheet } from '../../brush';

export const FLOWING_SANDS_SHEETS: Sheet[] = [];
