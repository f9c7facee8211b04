import { BOTTOMLESS_CAVE } from '../../../../assets/scripts/data/regions/bottomlessCave';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const BOTTOMLESS_CAVE_SHEETS = regionSheets(BOTTOMLESS_CAVE, SCENERY, { ...ORDINARY_FIGURES, ...BOSS_FIGURES });
