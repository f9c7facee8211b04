import { HERO_IDS, HEROES } from '../../../assets/scripts/data/heroes';
import type { Sheet } from '../brush';
import { heroFigure } from '../figures/heroes';
import { FOES } from '../tribulations';
import { MOMENT_SHEET } from './moments';
import { puppetSheets } from './puppets';
import { legendSheet, WANDERER_SHEET } from './stills';

/** The bosses' puppets are among their regions' sheets. */
export const POSE_SHEETS: Sheet[] = [
  ...puppetSheets(HERO_IDS.map((id) => [id, heroFigure(id)])),
  ...puppetSheets(Object.entries(FOES)),
  ...HERO_IDS.filter((id) => HEROES[id].rarity === 'legend').map(legendSheet),
  WANDERER_SHEET,
  MOMENT_SHEET,
];
