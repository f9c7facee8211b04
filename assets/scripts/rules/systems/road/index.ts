export { enemyInSlot } from './encounters';
export { inStageArena, lineUp, newStageFight, stageHp, timeLeftMs } from './fight';
export { isStageOpen, lockOn, winsTowards } from './locks';
export { stageName } from './names';
export { playRoad, startNextFight } from './progress';
export { payStage, stageGold } from './rewards';
export { roadSystem } from './system';
export { fightTrial } from './trial';
