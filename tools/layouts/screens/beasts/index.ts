import type { Screen } from '../screen';

export const BEAST_LAYOUTS: Screen[] = [];
