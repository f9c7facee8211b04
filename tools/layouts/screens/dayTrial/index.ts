import { script } from '../../language';
import { closeButton, heading, popup } from '../popup';
import type { Screen } from '../screen';

export const DAY_TRIAL_LAYOUTS: readonly Screen[] = [
  popup(script('DayTrialPopup', {}), [heading('feature.day_trial.name', closeButton('DayTrialPopup'))], {
    door: { feature: 'day_trial', icon: 'emblem_day_trial' },
  }),
];
