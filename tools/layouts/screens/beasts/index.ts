import type { Screen } from '../screen';
import { BOX_SCREENS } from './box';

export const BEAST_LAYOUTS: Screen[] = [...BOX_SCREENS];
