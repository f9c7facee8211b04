import { FLOWING_SANDS } from '../../../../assets/scripts/data/regions/flowingSands';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const FLOWING_SANDS_SHEETS = regionSheets(FLOWING_SANDS, SCENERY, { ...ORDINARY_FIGURES, ...BOSS_FIGURES });
