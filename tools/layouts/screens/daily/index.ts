import type { Screen } from '../screen';
import { ACHIEVEMENT_POPUP } from './achievementPopup';
import { DAILY_POPUP } from './dailyPopup';
import { ROUND_POPUP } from './round';
import { SWEEP_LOOT, SWEEP_POPUP } from './sweepPopup';

export const DAILY_LAYOUTS: Screen[] = [DAILY_POPUP, SWEEP_POPUP, SWEEP_LOOT, ACHIEVEMENT_POPUP, ROUND_POPUP];
