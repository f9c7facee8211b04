import type { RegionTextKey } from '../../regions/region';
import type { FLOWING_SANDS } from '../../regions/flowingSands';
import type { Phrase } from '../phrase';

export const FLOWING_SANDS_PHRASES: Record<RegionTextKey<typeof FLOWING_SANDS>, Phrase> = {};
