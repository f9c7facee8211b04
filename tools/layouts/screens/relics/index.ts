import { script } from '../../language';
import { closeButton, heading, popup } from '../popup';
import type { Screen } from '../screen';

export const RELIC_LAYOUTS: readonly Screen[] = [
  popup(script('RelicPopup', {}), [heading('feature.relics.name', closeButton('RelicPopup'))], {
    door: { feature: 'relics', icon: 'emblem_relics' },
  }),
];
