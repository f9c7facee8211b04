import type { Sheet } from '../brush';

export const EFFECT_SHEETS: Sheet[] = [];
