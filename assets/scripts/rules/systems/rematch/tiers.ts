// Which tiers are won, and what they are worth.
import { DataTable } from '../../../data/DataTable';
import type { RegionId } from '../../../data/regions';
import { REMATCH } from '../../../data/rematches';
import { STAGES } from '../../../data/tuning';
import { SCRIPTURE_STAGE, stageAt, stageId, type GameState, type Stage } from '../../core';

/** One tier, from 1, of one chapter's boss. */
export interface Rematch {
  readonly chapter: number;
  readonly tier: number;
}

export const ALL_TIERS = DataTable.levels.length * REMATCH.tiers;

export function bossOf(chapter: number): Stage {
  return stageAt(stageId(chapter, STAGES.perChapter));
}

export function chaptersOf(region: RegionId): number[] {
  return DataTable.levels.flatMap((level, index) => (level.region === region ? index + 1 : []));
}

/** In any life. The bosses of the road east are old ones, and have no rematches of their own. */
export function isBeaten({ road }: GameState, chapter: number): boolean {
  const best = Math.min(road.highestStage, SCRIPTURE_STAGE);
  return Number.isInteger(chapter) && chapter >= 1 && stageId(chapter, STAGES.perChapter) <= best;
}

export function tiersWon({ rematchTiers }: GameState, chapter: number): number {
  return rematchTiers[chapter - 1];
}

export function allTiersWon({ rematchTiers }: GameState): number {
  return rematchTiers.reduce((sum, won) => sum + won, 0);
}

/** None for a boss that is unbeaten, or has no tier left. */
export function nextRematch(state: GameState, chapter: number): Rematch | undefined {
  if (!isBeaten(state, chapter) || tiersWon(state, chapter) === REMATCH.tiers) return undefined;
  return { chapter, tier: tiersWon(state, chapter) + 1 };
}

/** What sweeps and the furnace gain. */
export function yieldPercent(state: GameState): number {
  return Math.floor(allTiersWon(state) / REMATCH.tiersPerPercent);
}
