import { LION_CAMEL } from '../../../../assets/scripts/data/regions/lionCamel';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const LION_CAMEL_SHEETS = regionSheets(LION_CAMEL, SCENERY, { ...ORDINARY_FIGURES, ...BOSS_FIGURES });
