import { TANG_FRONTIER } from '../../../../assets/scripts/data/regions/tangFrontier';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const TANG_FRONTIER_SHEETS = regionSheets(TANG_FRONTIER, SCENERY, { ...ORDINARY_FIGURES, ...BOSS_FIGURES });
