export { addDrop } from './autoSell';
export { hasBetterGear, improvableHeroes } from './bestGear';
export { isEnhanceable, quoteEnhance } from './enhancing';
export type { EnhanceAmount } from './enhancing';
export { gearPower } from './power';
export { lotsWorth, sellingPrice, spareLots, surplusOf, valuableLots, valuablesWorth } from './selling';
export type { Lot } from './selling';
export { itemsSystem } from './system';
