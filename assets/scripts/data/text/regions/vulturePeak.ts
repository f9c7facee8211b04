import type { RegionTextKey } from '../../regions/region';
import type { VULTURE_PEAK } from '../../regions/vulturePeak';
import type { Phrase } from '../phrase';

export const VULTURE_PEAK_PHRASES: Record<RegionTextKey<typeof VULTURE_PEAK>, Phrase> = {};
