export { addDrop } from './autoSell';
export { hasBetterGear, improvableHeroes } from './bestGear';
export { quoteEnhance, slotLevel, slotOf, withSlotAt } from './enhancing';
export type { EnhanceAmount, EnhanceQuote, Slot } from './enhancing';
export { fittingOf, gearPower } from './power';
export { lotsWorth, spareLots, surplusOf, valuableLots, valuablesWorth } from './selling';
export type { Lot } from './selling';
export { itemsSystem } from './system';
