export { bossesAhead, favourOf, leastFavoured, nextBoss, recommendedRelic } from './favour';
export { isNewRelic, moreRelicsAt, nextOfferAt, openRelics, relicsOpeningAt, waitingOffers } from './offers';
export { heldAfter, isSatchelFull, mostRelics, picksLeft } from './picking';
export { relicsSystem } from './system';
export { goldShift, incomeAtWall, levelInDoubt, matchupAt, withRelics } from './worth';
