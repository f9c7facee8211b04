export { rematchEncounter, rematchHeroes, rematchLevel, rematchMatchup } from './matchups';
export type { Build } from './matchups';
export { seriesChancePercent } from './series';
export { rematchSystem } from './system';
export { ALL_TIERS, allTiersWon, bossOf, chaptersOf, isBeaten, nextRematch, tiersWon, yieldPercent } from './tiers';
export type { Rematch } from './tiers';
