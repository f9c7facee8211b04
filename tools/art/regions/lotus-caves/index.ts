import type { Sheet } from '../../brush';

export const LOTUS_CAVES_SHEETS: Sheet[] = [];
