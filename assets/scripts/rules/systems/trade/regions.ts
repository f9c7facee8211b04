import { LEVELS } from '../../../data/levels';
import { REGION_IDS, type RegionId } from '../../../data/regions';
import { stageId, type GameState } from '../../core';

export function firstChapterOf(region: RegionId): number {
  return LEVELS.findIndex((level) => level.region === region) + 1;
}

/** A region is reached once its first stage has been cleared, in any life. */
export function hasReached({ road }: GameState, region: RegionId): boolean {
  return road.highestStage >= stageId(firstChapterOf(region), 1);
}

export function reachedRegions(state: GameState): RegionId[] {
  return REGION_IDS.filter((region) => hasReached(state, region));
}

/** The first that is not yet reached; none on the last stretch of the road. */
export function nextRegion(state: GameState): RegionId | undefined {
  return REGION_IDS.find((region) => !hasReached(state, region));
}
