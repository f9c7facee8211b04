export { partyUnder } from './binding';
export { matchupsUnder, ReachSearch } from './reach';
export { hasHabit } from './rewards';
export { vowsSystem } from './system';
export { chosenVow, currentVow, nextTier, openVows, tiersKept, vowRefusal } from './tiers';
