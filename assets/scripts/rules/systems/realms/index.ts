export { aidPrice, aidRefusal, aidsHeld } from './aids';
export { breakthroughRefusal, endBreakthrough, isReadyToBreakThrough, rankAtStake, trialWins } from './breakthrough';
export { incenseCost, incenseGainPercent } from './incense';
export { nextRank } from './ranks';
export { levelsToReadiness } from './readiness';
export {
  boonCost,
  boonLevel,
  boonRefusal,
  keptLevel,
  meritInHand,
  meritLeft,
  meritOnRebirth,
  rebirthRefusal,
} from './rebirth';
export { companionsShort, firstParty, secondParty } from './secondParty';
export { realmsSystem } from './system';
export { boutsFor } from './tribulations';
