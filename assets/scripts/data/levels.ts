import type { EastLevelId, LegId } from './east/legs';
import type { EnemyId } from './enemies';
import { REGION_CONTENT, REGION_IDS, type RegionId } from './regions';
import type { Chapter } from './regions/region';

export type LevelId = (typeof REGION_CONTENT)[RegionId]['chapters'][number]['id'] | EastLevelId;

/** A chapter: one of the 81 ordeals, or one of the road east. */
export interface Level extends Chapter<LevelId, EnemyId> {
  region: RegionId;
  /** Only on the road east. */
  leg?: LegId;
}

/** The 81 ordeals, in the order of the road. */
export const LEVELS: readonly Level[] = REGION_IDS.flatMap((region) => {
  const chapters: readonly Chapter<LevelId, EnemyId>[] = REGION_CONTENT[region].chapters;
  return chapters.map((chapter) => ({ ...chapter, region }));
});

/** What each stage past the plain ones multiplies the one before by. */
export interface Growth {
  hpPercent: number;
  attackPercent: number;
  goldPercent: number;
}

export const STEADY: Growth = { hpPercent: 119, attackPercent: 115, goldPercent: 100 };

export const REGIONS: Record<RegionId, { growth: Growth }> = {
  tang_frontier: { growth: { hpPercent: 130, attackPercent: 121, goldPercent: 100 } },
  flowing_sands: { growth: { hpPercent: 117, attackPercent: 114, goldPercent: 100 } },
  lotus_caves: { growth: STEADY },
  heaven_river: { growth: STEADY },
  flaming_mountain: { growth: STEADY },
  thorn_ridge: { growth: STEADY },
  lion_camel: { growth: STEADY },
  bottomless_cave: { growth: STEADY },
  vulture_peak: { growth: STEADY },
};
