import { stacks } from '../base/stacks';
import { HOUR_MS } from '../tuning';
import type { SpeciesId } from '../wilds/species';

export const BREEDING = {
  /** By the level of the best Hut. */
  nests: [1, 2, 3],
  broodMs: 6 * HOUR_MS,
  cost: stacks({ wood: 150, stone: 250, spirit_herb: 80 }),
  /** That a pair of `HYBRIDS` raises its hybrid. Otherwise a young one takes after either parent alike. */
  hybridPercent: 30,
} as const;

const hybrids = <Id extends SpeciesId>(rows: Record<Id, readonly [SpeciesId, SpeciesId]>): typeof rows => rows;

/** The species that are only bred, and the pair that raises each. */
export const HYBRIDS = hybrids({
  dragon_turtle: ['blaze_dragon', 'ferry_turtle'],
  winged_lion: ['snow_lion', 'gale_eagle'],
});

export type HybridId = keyof typeof HYBRIDS;
export const HYBRID_IDS = Object.keys(HYBRIDS) as HybridId[];
