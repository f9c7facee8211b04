import type { Screen } from '../screen';
import { RIVAL_POPUP } from './rivalPopup';
import { DAY_TRIAL_POPUP } from './trialPopup';

export const DAY_TRIAL_LAYOUTS: readonly Screen[] = [DAY_TRIAL_POPUP, RIVAL_POPUP];
