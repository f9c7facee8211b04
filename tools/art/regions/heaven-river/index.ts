import { HEAVEN_RIVER } from '../../../../assets/scripts/data/regions/heavenRiver';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const HEAVEN_RIVER_SHEETS = regionSheets(HEAVEN_RIVER, SCENERY, { ...ORDINARY_FIGURES, ...BOSS_FIGURES });
