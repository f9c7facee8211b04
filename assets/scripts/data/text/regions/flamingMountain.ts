import type { RegionTextKey } from '../../regions/region';
import type { FLAMING_MOUNTAIN } from '../../regions/flamingMountain';
import type { Phrase } from '../phrase';

export const FLAMING_MOUNTAIN_PHRASES: Record<RegionTextKey<typeof FLAMING_MOUNTAIN>, Phrase> = {};
