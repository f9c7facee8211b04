import type { RegionTextKey } from '../../regions/region';
import type { LOTUS_CAVES } from '../../regions/lotusCaves';
import type { Phrase } from '../phrase';

export const LOTUS_CAVES_PHRASES: Record<RegionTextKey<typeof LOTUS_CAVES>, Phrase> = {};
