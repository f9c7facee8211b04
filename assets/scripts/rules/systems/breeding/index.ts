export { isReady, nestCount, nestOf, nestRefusal, pairRefusal, youngRefusal } from './nests';
export { speciesOdds, traitOdds } from './odds';
export type { Chance, Pair } from './odds';
export type { Nest } from './state';
export { suggestedPair } from './suggestion';
export { breedingSystem } from './system';
