import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import type { Sheet } from '../brush';
import { heroFigure } from '../figures/heroes';
import { FOES } from '../tribulations';
import { puppetSheets } from './puppets';

/** The bosses' puppets are among their regions' sheets. */
export const POSE_SHEETS: Sheet[] = [
  ...puppetSheets(HERO_IDS.map((id) => [id, heroFigure(id)])),
  ...puppetSheets(Object.entries(FOES)),
];
