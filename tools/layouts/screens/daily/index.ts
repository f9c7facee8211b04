import { script, type ComponentLayout, type FileLayout } from '../../language';
import { ACHIEVEMENT_POPUP } from './achievementPopup';
import { DAILY_POPUP } from './dailyPopup';
import { SWEEP_POPUP } from './sweepPopup';

export const DAILY_LAYOUTS: FileLayout[] = [DAILY_POPUP, SWEEP_POPUP, ACHIEVEMENT_POPUP];

/** Components that listen for as long as the game is on screen. */
export const DAILY_LISTENERS: ComponentLayout[] = [script('DailyAnnouncer')];
