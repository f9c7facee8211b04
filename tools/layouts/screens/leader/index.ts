import { script, type ComponentLayout, type FileLayout } from '../../language';
import { LEADER_PANEL } from './leaderPanel';
import { TALENT_POPUP } from './talentPopup';

export const LEADER_LAYOUTS: FileLayout[] = [LEADER_PANEL, TALENT_POPUP];

/** Components that listen for as long as the game is on screen. */
export const LEADER_LISTENERS: ComponentLayout[] = [script('LeaderAnnouncer')];
