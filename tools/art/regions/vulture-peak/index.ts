import { VULTURE_PEAK } from '../../../../assets/scripts/data/regions/vulturePeak';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const VULTURE_PEAK_SHEETS = regionSheets(VULTURE_PEAK, SCENERY, { ...ORDINARY_FIGURES, ...BOSS_FIGURES });
