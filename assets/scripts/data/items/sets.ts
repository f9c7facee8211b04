import type { Perk } from '../effects';
import type { RegionId } from '../regions';

/** Each region has one set, which goes by the region's id. */
export type SetId = RegionId;

export interface GearSet {
  /** Each works once one hero wears that many pieces. */
  steps: readonly { pieces: number; perk: Perk }[];
}

export const SETS = {} as Record<SetId, GearSet>;
