import type { Screen } from '../screen';
import { BOX_SCREENS } from './box';
import { BREEDING_SCREENS } from './breeding';

export const BEAST_LAYOUTS: Screen[] = [...BOX_SCREENS, ...BREEDING_SCREENS];
