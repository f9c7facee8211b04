import type { Screen } from '../screen';
import { LEADER_PANEL } from './leaderPanel';
import { TALENT_POPUP } from './talentPopup';

export const LEADER_LAYOUTS: Screen[] = [LEADER_PANEL, TALENT_POPUP];
