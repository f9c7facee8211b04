import { LOTUS_CAVES } from '../../../../assets/scripts/data/regions/lotusCaves';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const LOTUS_CAVES_SHEETS = regionSheets(LOTUS_CAVES, SCENERY, { ...ORDINARY_FIGURES, ...BOSS_FIGURES });
