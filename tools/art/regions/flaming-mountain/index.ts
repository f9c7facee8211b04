import { FLAMING_MOUNTAIN } from '../../../../assets/scripts/data/regions/flamingMountain';
import { regionSheets } from '../sheets';
import { BOSS_FIGURES } from './bosses';
import { ORDINARY_FIGURES } from './enemies';
import { SCENERY } from './scenery';

export const FLAMING_MOUNTAIN_SHEETS = regionSheets(FLAMING_MOUNTAIN, SCENERY, {
  ...ORDINARY_FIGURES,
  ...BOSS_FIGURES,
});
