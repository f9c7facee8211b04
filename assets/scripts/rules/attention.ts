import type { FeatureId } from '../data/features';
import { isOpen } from './features';
import { breakthroughRefusal } from './realms/ranks';
import { BOON_IDS } from '../data/boons';
import { boonRefusal } from './realms/rebirth';
import type { GameState } from './state';

const WORK: Partial<Record<FeatureId, (state: GameState) => boolean>> = {
  realms: (state) => !breakthroughRefusal(state),
  rebirth: (state) => BOON_IDS.some((boon) => !boonRefusal(state, boon)),
};

/** Whether something worth a red dot can be done there now. */
export function hasWork(state: GameState, feature: FeatureId): boolean {
  return isOpen(state, feature) && (WORK[feature]?.(state) ?? false);
}
