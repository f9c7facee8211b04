import type { RegionTextKey } from '../../regions/region';
import type { LION_CAMEL } from '../../regions/lionCamel';
import type { Phrase } from '../phrase';

export const LION_CAMEL_PHRASES: Record<RegionTextKey<typeof LION_CAMEL>, Phrase> = {};
