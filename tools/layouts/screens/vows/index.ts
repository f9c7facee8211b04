import type { Screen } from '../screen';
import { VOW_KEPT_POPUP } from './kept';
import { VOW_POPUP } from './overview';
import { VOW_TIERS_POPUP } from './tiers';

export { vowRow } from './row';

export const VOW_LAYOUTS: readonly Screen[] = [VOW_POPUP, VOW_TIERS_POPUP, VOW_KEPT_POPUP];
