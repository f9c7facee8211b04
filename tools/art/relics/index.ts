import type { Sheet } from '../brush';

export const RELIC_SHEET: Sheet = { path: 'atlases/relics', pictures: [] };
