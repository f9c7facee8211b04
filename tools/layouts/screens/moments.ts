import type { Screen } from './screen';

export const MOMENT_LAYOUTS: Screen[] = [];
