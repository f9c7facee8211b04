export { enemyInSlot, stageEncounter } from './encounters';
export { inStageArena, lineUp, newStageFight, timeLeftMs } from './fight';
export { isStageOpen, lockOn, winsTowards } from './locks';
export { fightAhead, matchupOf } from './matchup';
export type { Fixture } from './matchup';
export { stageName } from './names';
export { playRoad, restartFight, startBout, startNextFight } from './progress';
export { goldByTime, paysByTime, payStage, stageGold } from './rewards';
export { roadSystem } from './system';
