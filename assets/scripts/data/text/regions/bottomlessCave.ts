import type { RegionTextKey } from '../../regions/region';
import type { BOTTOMLESS_CAVE } from '../../regions/bottomlessCave';
import type { Phrase } from '../phrase';

export const BOTTOMLESS_CAVE_PHRASES: Record<RegionTextKey<typeof BOTTOMLESS_CAVE>, Phrase> = {};
