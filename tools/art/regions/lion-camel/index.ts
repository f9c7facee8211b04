import type { Sheet } from '../../brush';

export const LION_CAMEL_SHEETS: Sheet[] = [];
