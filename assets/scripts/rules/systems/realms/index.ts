export { breakthroughRefusal, incenseCost, levelCap, nextRank } from './ranks';
export { boonCost, boonLevel, boonRefusal, meritInHand, meritOnRebirth, meritStage } from './rebirth';
export { realmsSystem } from './system';
