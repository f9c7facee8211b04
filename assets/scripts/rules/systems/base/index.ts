export { needsTending } from './attention';
export { packOf } from './backpack';
export { hasHitch, whereIs } from './chores';
export { buildRefusal, upgradeRefusal } from './construction';
export { makeRefusal } from './crafting';
export { bandsAbroad, covers, haltBefore, isDefence, raidersRoute, towersCovering } from './defences';
export { currentGoal, isGoalMet, shortfallFor, wantedForGoal } from './goals';
export { nextStep } from './nextStep';
export { plotAround, plotRefusal, suggestedPlot } from './placing';
export {
  aptitudeOf,
  assignRefusal,
  beastAt,
  cargoOf,
  isAtWork,
  mostWorkers,
  paceOf,
  workerAt,
  workerOf,
} from './posts';
export { jobRefusal, trayOf } from './production';
export { isBeaten, playRaid, raidMs } from './raids';
export { improved, researchRefusal } from './research';
export { areaOf, BASE_MAP, buildingOf, doorOf, GATE, hasDoor, isTurned, siteOf } from './site';
export type { Placed } from './site';
export { noNews, PACK_SORTS, SIDES } from './state';
export type { Building, Plot, Raid, Worker } from './state';
export { keptAsFeed, lackedInput, mealInStock, stockNeeded } from './supplies';
export { baseSystem } from './system';
