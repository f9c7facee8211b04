export { autoOrder, ordersFor, reach, relief } from './auto';
export { closeDuel, encounterExp, isBossFight, startDuel } from './battle';
export type { DuelEvent } from './commands';
export { expectedDamage, harmsOf, hitCount } from './damage';
export { isOverheard } from './ears';
export type { Mark } from './effects';
export { best, nextTrick, warnings } from './foes';
export { moveOf } from './knacks';
export { stopsBell, usefulTargets } from './moves';
export { moveRefusal, tendRefusal } from './orders';
export {
  bareStats,
  giveExp,
  knownSkills,
  partyUnits,
  restParty,
  roadBonus,
  roadPerk,
  sharedLevel,
  skillsLearned,
  statsWearing,
} from './party';
export type { LevelUp } from './party';
export { playOrder, playUnbidden } from './playing';
export { goldFor } from './prices';
export { fits } from './state';
export type { Duel, Standing, Unit, WareId } from './state';
export { duelSystem } from './system';
export { awaitsOrder } from './turns';
export type { Order } from './turns';
export { FIRST_FOE, foeAt, foeIdAt, has, hpPercent, isFoe, reachesAll, seemingAt, turnOrder } from './units';
export { gainPiece, holdingOf, losePiece, wornBy, wornOn, wornWith } from './wardrobe';
