import type { RegionTextKey } from '../../regions/region';
import type { HEAVEN_RIVER } from '../../regions/heavenRiver';
import type { Phrase } from '../phrase';

export const HEAVEN_RIVER_PHRASES: Record<RegionTextKey<typeof HEAVEN_RIVER>, Phrase> = {};
