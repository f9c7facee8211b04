export { knackPercent, speciesSchema, traitsSchema } from './beast';
export type { OwnedBeast } from './beast';
export { isUp } from './blows';
export type { Who } from './blows';
export { captureChancePercent, quarryOf, throwRefusal } from './capture';
export { codexPrize, enterInCodex } from './codex';
export { spoilsOf } from './conquest';
export { darkness, isNight, nextDawnAt, nextDuskAt } from './daylight';
export { foeOf, skillRefusal, targetOf } from './fighting';
export { haulOf, swingsFor, unlessReachable } from './gathering';
export { hasCome, isRare, lureRefusal, stirringLands } from './haunts';
export { covers, markedTiles } from './hazards';
export { fitsHotbar, pocket } from './hotbar';
export { hasOrb, orbInHand, toolGrade, weaponInHand, weaponStats } from './kit';
export { findAt, homeOf, isLandOpen, isSpent, surveyOf, wayBetween, wayToDens } from './lands';
export type { Find } from './lands';
export { isFighting } from './needs';
export {
  bossOf,
  elementOf,
  hasRisen,
  isFeasting,
  isOverlord,
  rankBeaten,
  rankPercent,
  ruleOf,
  woundingPercent,
} from './overlords';
export { promptOf } from './prompt';
export type { Prompt } from './prompt';
export { companionOf, firstMount, heroGround } from './riding';
export { beastStats, isLandBoss, rowOf, wandererHp, wandererStamina } from './stats';
export { wildsSystem } from './system';
export {
  addBeast,
  beastOf,
  expToGrow,
  isOnTeam,
  joinTeam,
  leaveTeam,
  muster,
  releaseBeast,
  teamOf,
  unlessMovable,
} from './team';
export { enterLand } from './travel';
export type { Beast, BeastKind, Body, Roamer, Throw, Trip } from './trip';
