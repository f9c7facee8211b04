export { needsTending } from './attention';
export { packOf } from './backpack';
export { caravanOf, caravanRoom, hasOrderToFill, orderRefusal, ordersOf } from './caravans';
export { hasHitch, whereIs } from './chores';
export { buildRefusal, demolishRefusal, upgradeRefusal } from './construction';
export { makeRefusal } from './crafting';
export { bandsAbroad, covers, haltBefore, isDefence, raidersRoute, towersCovering } from './defences';
export { currentGoal, isGoalMet, shortfallFor, wantedForGoal } from './goals';
export { nextStep } from './nextStep';
export { dareRefusal, drillCost, drillRefusal } from './outings';
export type { Waymark } from './outings';
export { storeyCost, storeyRefusal, storeysOf } from './pagoda';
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
export { improved, isLateTech, researchRefusal } from './research';
export { areaOf, BASE_MAP, buildingOf, doorOf, GATE, hasDoor, isTurned, siteOf } from './site';
export type { Placed } from './site';
export { noNews, PACK_SORTS, SIDES } from './state';
export type { Building, Plot, Raid, Worker } from './state';
export { keptAsFeed, lackedInput, mealInStock, stockNeeded } from './supplies';
export { baseSystem } from './system';
export { weatherRefusal } from './weather';
