import type { RegionTextKey } from '../../regions/region';
import type { THORN_RIDGE } from '../../regions/thornRidge';
import type { Phrase } from '../phrase';

export const THORN_RIDGE_PHRASES: Record<RegionTextKey<typeof THORN_RIDGE>, Phrase> = {};
