import { script } from '../../language';
import { closeButton, heading, popup } from '../popup';
import type { Screen } from '../screen';

export const ENDING_LAYOUTS: readonly Screen[] = [
  popup(script('EndingPopup', {}), [heading('feature.ending.name', closeButton('EndingPopup'))], {
    door: { feature: 'ending', icon: 'emblem_ending' },
  }),
];
