import type { Sheet } from '../brush';

export const POSE_SHEETS: Sheet[] = [];
