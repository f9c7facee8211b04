import type { Sheet } from '../../brush';

export const THORN_RIDGE_SHEETS: Sheet[] = [];
