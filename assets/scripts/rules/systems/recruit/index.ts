export { isFielded, loadoutsOf } from './loadouts';
export { drawsToGuarantee, overallOdds } from './odds';
export { freeDrawsLeft, hasDraw, tokensFor } from './recruiting';
export type { Arrival } from './recruiting';
export { starProgress } from './stars';
export type { Loadout } from './state';
export { inRows, isStrongestFielded, rankedCompanions, strongestParty } from './strongest';
export { recruitSystem } from './system';
export { missingGear } from './teamGear';
