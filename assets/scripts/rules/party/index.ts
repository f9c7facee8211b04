export { beastBeside, beastRefusal, isBeastBarred, plainWorth, roadBeastOf, roadBeasts, strongestBeast } from './beast';
export type { Candidate } from './beast';
export { changeGold, earn, lackingGold } from './gold';
export { imagine } from './imagine';
export type { Imagining } from './imagine';
export { lifeOf, PLAIN_LIFE } from './life';
export type { Life } from './life';
export { arrange, fieldBeast, lineupOver, lineupRefusal, lineupWith, seat, standsAs, unlessFree } from './lineup';
export { admit, asFielded, awaitedCompanions, companionsBetween, setStrategy, welcome } from './party';
export { partyProfile, profileFrom, profileOf, roleSources, sourcesOf } from './profile';
export { refit, refitTrained } from './refit';
export { barredRefusal, isBarred, isOfKind, isSilenced, restrictionOf, sittingOut } from './restriction';
export { findHero, idsOf, newHero, vowTierSchema } from './state';
export type { Bout, HeroState, StageFight } from './state';
export { nextLevelStats, skillBonusPercent, statsAt } from './stats';
export { partySystem } from './system';
export {
  findEntry,
  keptBack,
  lackingCopies,
  outfitOf,
  removeCopies,
  storeCopies,
  wearerOf,
  wearers,
  wearersByUid,
} from './warehouse/entries';
export { dress, gearSources, takeOff, wear, wearRefusal, wornItems } from './warehouse/gear';
export {
  fits,
  isGear,
  isWearable,
  levelFor,
  ofType,
  outfitSources,
  outfitWith,
  outfitWithout,
  piecePerk,
  roomFor,
  setPieces,
  setsAmong,
  slotTypesOf,
  statsOf,
  tonicPerk,
  wearableOf,
} from './warehouse/outfits';
export type { Piece } from './warehouse/outfits';
export { slotLevelsOf, slotLevelsWith } from './warehouse/slots';
export type { AutoSellFilter, Entry, ItemState, SlotLevels, SlotType } from './warehouse/state';
export {
  addItem,
  countOf,
  countsOf,
  isLockable,
  itemsGainedSince,
  lackingItems,
  ownedCount,
  setLocked,
  takeItems,
} from './warehouse/stock';
