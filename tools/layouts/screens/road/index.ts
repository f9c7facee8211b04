import type { Screen } from '../screen';
import { FIGHTER_LAYOUTS } from './fighters';
import { ENEMY_CARD, STAGE_BUTTON, STAGE_PANEL } from './stagePanel';
import { WALL_LAYOUTS } from './wall';

export const ROAD_LAYOUTS: readonly Screen[] = [
  ...FIGHTER_LAYOUTS,
  STAGE_PANEL,
  STAGE_BUTTON,
  ENEMY_CARD,
  ...WALL_LAYOUTS,
];
