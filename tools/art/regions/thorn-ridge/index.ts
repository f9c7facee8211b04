import { THORN_RIDGE } from '../../../../assets/scripts/data/regions/thornRidge';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const THORN_RIDGE_SHEETS = regionSheets(THORN_RIDGE, SCENERY, { ...ORDINARY_FIGURES, ...BOSS_FIGURES });
