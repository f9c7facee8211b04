export { canSwap, hintRefusal, isHintDue, todaysHint } from './hint';
export { HintSearch } from './search';
export type { Swap } from './state';
export { hintSystem } from './system';
