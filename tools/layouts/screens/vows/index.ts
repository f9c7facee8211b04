import { script } from '../../language';
import { closeButton, heading, popup } from '../popup';
import type { Screen } from '../screen';

export const VOW_LAYOUTS: readonly Screen[] = [
  popup(script('VowPopup', {}), [heading('feature.vows.name', closeButton('VowPopup'))], {
    door: { feature: 'vows', icon: 'emblem_vows' },
  }),
];
