import { DUNGEON_IDS } from '../../../assets/scripts/data/duel/encounters';
import type { Sheet } from '../brush';
import { BACKDROPS } from './backdrops';
import { HEIGHT, WIDTH } from './cavern';
import { EQUIPMENT } from './equipment';
import { OWN_FOES } from './foes';
import { ICONS } from './icons';

export const DUEL_SHEETS: Sheet[] = [
  { path: 'duel/icons', pictures: ICONS },
  { path: 'duel/equipment', pictures: EQUIPMENT },
  { path: 'duel/foes', pictures: OWN_FOES },
  ...DUNGEON_IDS.map((id) => ({
    path: `duel/${id}`,
    pictures: [{ name: 'backdrop', width: WIDTH, height: HEIGHT, draw: BACKDROPS[id] }],
  })),
];
