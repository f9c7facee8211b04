export { dropsOf } from './drops';
export { craftRefusal, freshRecipe } from './forge';
export { lootTable } from './lootTables';
export { nextRegion, reachedRegions } from './regions';
export { BUY_AMOUNTS, countToBuy, localOffers, offerOf, stapleOffers } from './shrine';
export type { BuyAmount, Offer } from './shrine';
export { itemSources } from './sources';
export { tradeSystem } from './system';
